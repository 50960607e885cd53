// What Windows and its drivers look for in the program itself.

// NOLINTBEGIN(readability-identifier-naming,bugprone-reserved-identifier,*-non-const-global-variables): their names
extern "C" {
/// The shells of Windows leave wildcards to the program. This has the C runtime expand them.
int _dowildcard = -1;

/// A laptop with two GPUs then gives us the fast one.
__declspec(dllexport) unsigned long NvOptimusEnablement = 1;
__declspec(dllexport) int AmdPowerXpressRequestHighPerformance = 1;
}
// NOLINTEND(readability-identifier-naming,bugprone-reserved-identifier,*-non-const-global-variables)
