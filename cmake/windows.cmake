# The toolchain for 64-bit Windows on Debian. CMAKE_PREFIX_PATH names the folder with the libraries built for it.
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR AMD64)
set(CMAKE_C_COMPILER x86_64-w64-mingw32-gcc-posix)
set(CMAKE_CXX_COMPILER x86_64-w64-mingw32-g++-posix)
set(CMAKE_RC_COMPILER x86_64-w64-mingw32-windres)
set(CMAKE_CROSSCOMPILING_EMULATOR wine)

# GCC keeps AVX vectors on a stack that Windows aligns to only 16 bytes. The assembler therefore turns every aligned
# vector move into an unaligned one, which is as fast.
foreach(language C CXX)
    set(CMAKE_${language}_FLAGS_INIT -Wa,-muse-unaligned-vector-move)
endforeach()
# For this target, GCC also counts on an inline function leaving the registers alone that its own copy does, although
# the linker may take another file's copy. Without this flag, fmt writes zero bytes for digits.
string(APPEND CMAKE_CXX_FLAGS_INIT " -fno-ipa-ra")
# No program or DLL needs the compiler's own DLLs beside it.
foreach(kind EXE SHARED MODULE)
    set(CMAKE_${kind}_LINKER_FLAGS_INIT -static)
endforeach()

set(CMAKE_FIND_ROOT_PATH ${CMAKE_PREFIX_PATH} /usr/x86_64-w64-mingw32)
set(CMAKE_FIND_ROOT_PATH_MODE_PROGRAM NEVER)
foreach(kind LIBRARY INCLUDE PACKAGE)
    set(CMAKE_FIND_ROOT_PATH_MODE_${kind} ONLY)
endforeach()
set(ENV{PKG_CONFIG_LIBDIR} ${CMAKE_PREFIX_PATH}/lib/pkgconfig)
