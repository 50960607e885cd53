#include "gpu/program_cache.hpp"

#include "base/arithmetic.hpp"
#include "base/bytes.hpp"
#include "base/files.hpp"

namespace rankface::gpu {
namespace {

bool cacheIsOn(const Device& device) {
    return device.storesPrograms() && !device.options().programCache.empty();
}

std::uint64_t entryKey(const Device& device, const std::string& source) {
    return stableHash(source, device.driverHash());
}

std::filesystem::path entryPath(const Device& device, std::uint64_t key) {
    return device.options().programCache / fmt::format("{:016x}.bin", key);
}

}  // namespace

ProgramHandle loadCachedProgram(const Device& device, const std::string& source) {
    if (!cacheIsOn(device)) return {};
    const std::uint64_t key = entryKey(device, source);
    try {
        const std::string entry = readFile(entryPath(device, key), 64 * kMebibyte);
        ByteReader reader(entry, "");
        // Drivers are known to crash on a damaged binary, so they never see one.
        if (const auto checksum = reader.read<std::uint64_t>(); checksum != stableHash(reader.rest(), key)) return {};
        const auto format = reader.read<GLenum>();
        ProgramHandle program(glCreateProgram());
        glProgramBinary(program.name(), format, reader.rest().data(), countOf(reader.rest()));
        GLint linked = GL_FALSE;
        glGetProgramiv(program.name(), GL_LINK_STATUS, &linked);
        if (linked == GL_TRUE) return program;
        glGetError();  // An updated driver may refuse the format, which is not an error of ours.
        return {};
    } catch (const Error&) {
        return {};
    }
}

void cacheProgram(const Device& device, const std::string& source, const ProgramHandle& program) {
    if (!cacheIsOn(device)) return;
    GLint length = 0;
    glGetProgramiv(program.name(), GL_PROGRAM_BINARY_LENGTH, &length);
    if (length <= 0) return;
    std::string binary(static_cast<std::size_t>(length), '\0');
    GLenum format = 0;
    glGetProgramBinary(program.name(), length, nullptr, &format, binary.data());

    const std::uint64_t key = entryKey(device, source);
    std::string payload;
    appendBytes(payload, format);
    payload += binary;
    std::string entry;
    appendBytes(entry, stableHash(payload, key));
    try {
        createFolder(device.options().programCache);
        writeFile(entryPath(device, key), entry + payload);
    } catch (const Error&) {
        // A read-only or full disk.
    }
}

}  // namespace rankface::gpu
