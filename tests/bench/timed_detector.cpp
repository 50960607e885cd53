// The C++ side of python_calls.py, which loads it so that both sides take turns in one process.

#include "base/stopwatch.hpp"
#include "rankface/detector.hpp"

/// Milliseconds for one call of the `balanced` or the `fast` preset, on one thread.
extern "C" [[gnu::visibility("default")]] double timeOneCall(const std::uint8_t* pixels, int width, int height,
                                                             bool fast) {
    using namespace rankface;
    const auto detectorWith = [](Preset preset) {
        return Detector(Model::builtIn(), {.backend = BackendKind::cpu, .threads = 1, .preset = preset});
    };
    static Detector quick = detectorWith(Preset::fast);
    static Detector balanced = detectorWith(Preset::balanced);
    Stopwatch watch;
    (fast ? quick : balanced).detect({pixels, width, height, width});
    return watch.lap();
}
