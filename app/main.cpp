#include "app/cli/command.hpp"
#include "base/system.hpp"

int main(int argc, char** argv) {
    rankface::prepareProgram();
    rankface::keepFreedMemory();
    return rankface::cli::run({argv + 1, argv + argc});
}
