// What the program adds to its detector: reading photos, and a whole run over a folder. All on one thread.
//
//     bench_program RANKFACE FOLDER_OF_JPEGS

#include <turbojpeg.h>

#include <cstdlib>

#include "base/fail.hpp"
#include "base/files.hpp"
#include "base/system.hpp"
#include "pipeline/batch/inputs.hpp"
#include "rankface/detector.hpp"
#include "tests/bench/harness.hpp"

namespace rankface::bench {
namespace {

namespace fs = std::filesystem;

/// Decodes the luma and the chroma as the file has them, without making RGB.
void decodePlanes(const fs::path& file, std::vector<unsigned char>& planes) {
    static const std::unique_ptr<void, int (*)(tjhandle)> decoder(tjInitDecompress(), tjDestroy);
    const std::string text = readFile(file, 256 * kMebibyte);
    const auto* bytes = reinterpret_cast<const unsigned char*>(text.data());
    Size size;
    int subsampling = 0;
    int colourSpace = 0;
    const int status =
        tjDecompressHeader3(decoder.get(), bytes, text.size(), &size.width, &size.height, &subsampling, &colourSpace);
    if (status != 0) fail("{}: not a JPEG", file.string());
    planes.resize(tjBufSizeYUV2(size.width, 1, size.height, subsampling));
    tjDecompressToYUV2(decoder.get(), bytes, text.size(), planes.data(), 0, 1, 0, 0);
}

void raceAll(const std::vector<std::string>& arguments) {
    keepFreedMemory();
    const std::vector<fs::path> files = listFiles(arguments[1]);
    fmt::print("| first, then second | first, ms | second, ms | ratio |\n|---|---|---|---|\n");
    std::vector<unsigned char> planes;
    race(
        "the planes of the JPEGs: libjpeg-turbo, then rankface",
        [&] {
            for (const fs::path& file : files) decodePlanes(file, planes);
        },
        [&] {
            for (const fs::path& file : files) pipeline::firstPicture(file.string());
        },
        5);

    const fs::path folder = fs::temp_directory_path() / fmt::format("rankface-bench-{}", processId());
    createFolder(folder);
    std::vector<GreyImage> pictures;
    for (const fs::path& file : files) {
        GreyImage& picture = pictures.emplace_back();
        picture.assign(pipeline::firstPicture(file.string())->grey());
        writeFile(folder / fmt::format("{:06}.pgm", pictures.size()),
                  fmt::format("P5 {} {} 255\n", picture.width(), picture.height()) +
                      std::string(picture.pixels().begin(), picture.pixels().end()));
    }
    for (const auto& [name, preset] : {std::pair("fast", Preset::fast), {"balanced", Preset::balanced}}) {
        Detector detector(Model::builtIn(), {.backend = BackendKind::cpu, .threads = 1, .preset = preset});
        const std::string command = fmt::format("'{}' detect '{}' --backend cpu --threads 1 --preset {} >/dev/null",
                                                arguments[0], folder.string(), name);
        race(
            fmt::format("`{}`: the library in memory, then `detect` on a folder of PGMs", name),
            [&] {
                for (const GreyImage& picture : pictures) detector.detect(picture);
            },
            [&] {
                if (std::system(command.c_str()) != 0) fail("{} failed", command);  // NOLINT(concurrency-mt-unsafe)
            },
            5);
    }
    fs::remove_all(folder);
}

}  // namespace
}  // namespace rankface::bench

int main(int argc, char** argv) {
    return rankface::bench::runMain(argc, argv, 2, "RANKFACE FOLDER_OF_JPEGS", rankface::bench::raceAll);
}
