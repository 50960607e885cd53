#include "app/gui/session/model_choices.hpp"

#include "base/files.hpp"
#include "base/system.hpp"

namespace rankface::gui {
namespace {

std::vector<std::filesystem::path> findClassifiers() {
    // They lie beside the program on Windows and in a build folder.
    for (const char* place : {"classifiers", "../share/rankface/classifiers"}) {
        const std::filesystem::path folder = programFolder() / place;
        if (std::error_code ignored; !std::filesystem::is_directory(folder, ignored)) continue;
        std::vector<std::filesystem::path> files = listFiles(canonicalPath(folder));
        std::erase_if(files, [](const std::filesystem::path& file) { return lowerExtension(file) != ".xml"; });
        return files;
    }
    return {};
}

}  // namespace

const std::vector<std::filesystem::path>& shippedClassifiers() {
    static const std::vector<std::filesystem::path> files = findClassifiers();
    return files;
}

}  // namespace rankface::gui
