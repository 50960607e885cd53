#pragma once

/// Compiles a function of plain loops once for each x86 vector width; the loader picks the widest that the
/// processor has. Code that needs particular instructions uses Highway instead. ThreadSanitizer cannot run the
/// loader's choice, and Clang's version of the attribute does not take templates.
#if defined(__x86_64__) && defined(__linux__) && defined(__GNUC__) && !defined(__clang__) && \
    !defined(__SANITIZE_THREAD__) && !defined(__SANITIZE_ADDRESS__)
#define RANKFACE_VECTORISED __attribute__((target_clones("arch=x86-64-v4", "arch=x86-64-v3", "default"), flatten))
#else
#define RANKFACE_VECTORISED
#endif
