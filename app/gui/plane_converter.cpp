#include "app/gui/plane_converter.hpp"

#include "app/gui/session/screen_picture.hpp"
#include "base/arithmetic.hpp"
#include "base/fail.hpp"
#include "embedded/gui.hpp"
#include "gpu/context.hpp"
#include "gpu/program.hpp"

namespace rankface::gui {
namespace {

struct TexelFormat {
    GLint internalFormat;
    GLenum format;
    GLenum type;
    int bytes;
};

TexelFormat texelFormatOf(const PixelFormat& format, std::size_t plane) {
    const bool isWide = format.bitDepth > 8;
    const bool holdsPairs = format.layout == PixelFormat::Layout::semiPlanarYuv && plane == 1;
    if (holdsPairs && isWide) return {GL_RG16, GL_RG, GL_UNSIGNED_SHORT, 4};
    if (holdsPairs) return {GL_RG8, GL_RG, GL_UNSIGNED_BYTE, 2};
    if (isWide) return {GL_R16, GL_RED, GL_UNSIGNED_SHORT, 2};
    return {GL_R8, GL_RED, GL_UNSIGNED_BYTE, 1};
}

}  // namespace

PlaneConverter::PlaneConverter() {
    // `linkProgram` calls this function, which the oldest drivers lack.
    if (glProgramParameteri == nullptr) fail("this OpenGL cannot build the shader for planes");
    const std::array<gpu::ShaderSource, 2> shaders{{{GL_VERTEX_SHADER, std::string(embedded::whole_viewport_vert)},
                                                    {GL_FRAGMENT_SHADER, std::string(embedded::planes_to_rgba_frag)}}};
    program_ = gpu::linkProgram(shaders);
    // For a software renderer, interpolating the chroma would be a third of the shader's time.
    const bool isSoftware = gpu::isSoftwareRenderer(reinterpret_cast<const char*>(glGetString(GL_RENDERER)));
    const GLint filter = isSoftware ? GL_NEAREST : GL_LINEAR;
    for (const PlaneTexture& plane : planes_) {
        glBindTexture(GL_TEXTURE_2D, plane.handle.name());
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, filter);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, filter);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    }
}

void PlaneConverter::upload(const Picture& picture) {
    glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
    for (std::size_t index = 0; index < picture.planes().size(); ++index) {
        const Plane& plane = picture.planes()[index];
        const TexelFormat texel = texelFormatOf(picture.format(), index);
        PlaneTexture& texture = planes_.at(index);
        glBindTexture(GL_TEXTURE_2D, texture.handle.name());
        if (texture.size != plane.size || texture.internalFormat != texel.internalFormat) {
            glTexImage2D(GL_TEXTURE_2D, 0, texel.internalFormat, plane.size.width, plane.size.height, 0, texel.format,
                         texel.type, nullptr);
            texture.size = plane.size;
            texture.internalFormat = texel.internalFormat;
        }
        glPixelStorei(GL_UNPACK_ROW_LENGTH, static_cast<GLint>(plane.rowBytes / texel.bytes));
        glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, plane.size.width, plane.size.height, texel.format, texel.type,
                        plane.samples);
    }
    glPixelStorei(GL_UNPACK_ROW_LENGTH, 0);
    glPixelStorei(GL_UNPACK_ALIGNMENT, 4);
}

void PlaneConverter::setUniforms(const Picture& picture) const {
    const auto location = [&](const char* name) { return glGetUniformLocation(program_.name(), name); };
    const PixelFormat& format = picture.format();
    const int lastPlane = countOf(picture.planes()) - 1;
    const bool isSemiPlanar = format.layout == PixelFormat::Layout::semiPlanarYuv;
    const Size chromaSize = picture.planes().back().size;
    glUniform1i(location("luma"), 0);
    glUniform1i(location("cb"), std::min(1, lastPlane));
    glUniform1i(location("cr"), lastPlane);
    glUniform2f(location("channelOfCr"), isSemiPlanar ? 0 : 1, isSemiPlanar ? 1 : 0);
    glUniform2f(location("pixelsToChroma"), 1.0F / static_cast<float>(chromaSize.width << format.chromaShiftX),
                1.0F / static_cast<float>(chromaSize.height << format.chromaShiftY));

    // A texture gives 1 for the largest value that its texels can hold, however few of their bits the samples use.
    const double largestTexel = format.bitDepth > 8 ? 65535 : 255;
    const YuvEncoding encoding(picture);
    const auto black = static_cast<float>(encoding.black / largestTexel);
    const auto neutral = static_cast<float>(encoding.neutral / largestTexel);
    glUniform3f(location("offset"), black, neutral, neutral);

    const double chromaScale = format.layout == PixelFormat::Layout::grey ? 0 : largestTexel / encoding.chromaRange;
    const auto fromLuma = static_cast<float>(largestTexel / encoding.lumaRange);
    const auto redFromCr = static_cast<float>(2 * (1 - encoding.redWeight) * chromaScale);
    const auto blueFromCb = static_cast<float>(2 * (1 - encoding.blueWeight) * chromaScale);
    const auto greenFromCr = static_cast<float>(-redFromCr * encoding.redWeight / encoding.greenWeight());
    const auto greenFromCb = static_cast<float>(-blueFromCb * encoding.blueWeight / encoding.greenWeight());
    const std::array<float, 9> rows{fromLuma, 0,           redFromCr,    //
                                    fromLuma, greenFromCb, greenFromCr,  //
                                    fromLuma, blueFromCb,  0};
    glUniformMatrix3fv(location("toRgb"), 1, GL_TRUE, rows.data());
}

void PlaneConverter::convert(const Picture& picture, GLuint target) const {
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_.name());
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, target, 0);
    glViewport(0, 0, picture.size().width, picture.size().height);
    glUseProgram(program_.name());
    setUniforms(picture);
    for (std::size_t index = 0; index < planes_.size(); ++index) {
        glActiveTexture(GL_TEXTURE0 + static_cast<GLenum>(index));
        glBindTexture(GL_TEXTURE_2D, planes_.at(index).handle.name());
    }
    glBindVertexArray(vertices_.name());
    glDrawArrays(GL_TRIANGLES, 0, 3);

    glBindVertexArray(0);
    glUseProgram(0);
    glActiveTexture(GL_TEXTURE0);
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
}

}  // namespace rankface::gui
