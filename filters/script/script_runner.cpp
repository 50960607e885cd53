#include "filters/script/script_runner.hpp"

#include <bit>

#include "base/arithmetic.hpp"
#include "base/text.hpp"
#include "filters/array_storage.hpp"
#include "filters/script/graph.hpp"
#include "gpu/errors.hpp"

namespace rankface::script {
namespace {

constexpr Size kTrialFrame{64, 64};

struct Target {
    Target(const TextureFormat& itsFormat, const gpu::Limits& limits, const SourceLocation& where) : format(itsFormat) {
        const int side = std::max(format.size.width, format.size.height);
        if (side > limits.textureSide || format.size.area() > kMaxPixels) {
            failAt(where, "a texture of {}x{} is past this GPU's limit of {} a side", format.size.width,
                   format.size.height, limits.textureSide);
        }
        glBindTexture(GL_TEXTURE_2D, texture.name());
        const auto possibleLevels = static_cast<int>(std::bit_width(static_cast<unsigned>(side)));
        const int levels = std::min(format.maxMip + 1, possibleLevels);
        glTexStorage2D(GL_TEXTURE_2D, levels, format.storage(), format.size.width, format.size.height);
        for (const auto& [parameter, value] : {std::pair<GLenum, GLenum>(GL_TEXTURE_MIN_FILTER, format.minFilter),
                                               {GL_TEXTURE_MAG_FILTER, format.magFilter},
                                               {GL_TEXTURE_WRAP_S, format.wrapS},
                                               {GL_TEXTURE_WRAP_T, format.wrapT},
                                               {GL_TEXTURE_SWIZZLE_G, format.luminance ? GL_RED : GL_GREEN},
                                               {GL_TEXTURE_SWIZZLE_B, format.luminance ? GL_RED : GL_BLUE},
                                               {GL_TEXTURE_SWIZZLE_A, format.channels < 4 ? GL_ONE : GL_ALPHA}}) {
            glTexParameteri(GL_TEXTURE_2D, parameter, static_cast<GLint>(value));
        }
    }

    TextureFormat format;
    gpu::TextureHandle texture = gpu::TextureHandle::generated(glGenTextures);
};

struct RenderPass {
    const FilterProgram* program = nullptr;
    std::vector<const Target*> inputs;
    std::map<std::string, Target> outputs;
    gpu::FramebufferHandle framebuffer = gpu::FramebufferHandle::generated(glGenFramebuffers);
};

TextureFormat frameFormat(Size size, Element element) {
    const bool grey = element == Element::float32;
    return {.size = size,
            .channels = grey ? 1 : 4,
            .luminance = grey,
            .depth = static_cast<GLenum>(element == Element::rgba8 ? GL_UNSIGNED_BYTE : GL_FLOAT)};
}

std::shared_ptr<gpu::Device> desktopDevice(std::shared_ptr<gpu::Device> device) {
    if (device && !device->isEs()) return device;
    return std::make_shared<gpu::Device>(gpu::DeviceOptions{.api = gpu::Api::desktop});
}

}  // namespace

class Runner::Pipeline {
public:
    Pipeline(const Script& script, const std::string& output, Size size, Element itsElement, const gpu::Limits& limits)
        : element(itsElement),
          declarations(script, size),
          graph(declarations),
          frame(frameFormat(size, element), limits, mainLocation()) {
        passes_.reserve(graph.nodes.size());
        for (const Node& node : graph.nodes) addPass(node, limits);
        const auto chosen = std::find_if(graph.outputs.begin(), graph.outputs.end(),
                                         [&](const auto& entry) { return output.empty() || entry.first == output; });
        if (chosen == graph.outputs.end())
            failAt(mainLocation(), "unknown name: the main pipeline has no output '{}'", output);
        result = &targetOf(chosen->second, mainLocation());
        gpu::checkErrors("building the script " + script.file);
    }

    void render() const {
        glBindVertexArray(noVertices_.name());
        for (const RenderPass& pass : passes_) {
            for (int unit = 0; unit < countOf(pass.inputs); ++unit) {
                glActiveTexture(GL_TEXTURE0 + static_cast<GLenum>(unit));
                glBindTexture(GL_TEXTURE_2D, pass.inputs[unit]->texture.name());
                if (pass.inputs[unit]->format.maxMip > 0) glGenerateMipmap(GL_TEXTURE_2D);
            }
            const TextureFormat& format = pass.outputs.begin()->second.format;  // All its outputs have the same.
            glBindFramebuffer(GL_FRAMEBUFFER, pass.framebuffer.name());
            glViewport(0, 0, format.size.width, format.size.height);
            // The target is cleared, since a shader may discard pixels. If the format has no alpha, that stays at 1.
            glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
            glClearColor(0, 0, 0, 1);
            glClear(GL_COLOR_BUFFER_BIT);
            glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, format.channels == 4 ? GL_TRUE : GL_FALSE);
            glUseProgram(pass.program->handle.name());
            glDrawArrays(GL_TRIANGLES, 0, 3);
        }
        glBindFramebuffer(GL_FRAMEBUFFER, 0);
    }

    Element element;
    Declarations declarations;
    Graph graph;
    Target frame;
    std::map<std::string, FilterProgram> programs;
    const Target* result = nullptr;

private:
    [[nodiscard]] const SourceLocation& mainLocation() const {
        return declarations.pipelines.at(declarations.main).where;
    }

    const Target& targetOf(const Feed& feed, const SourceLocation& where) const {
        if (feed.node == Feed::kHost) {
            if (feed.port != graph.inputs.front())
                failAt(where, "unconnected port {}: only the main pipeline's first input gets a picture", feed.port);
            return frame;
        }
        const auto found = passes_[feed.node].outputs.find(feed.port);
        if (found == passes_[feed.node].outputs.end())
            failAt(where, "the shader of {} never writes its port {}", graph.nodes[feed.node].name, feed.port);
        return found->second;
    }

    void addPass(const Node& node, const gpu::Limits& limits) {
        const FilterLayout& layout = declarations.filters.at(node.layout);
        RenderPass& pass = passes_.emplace_back();
        pass.program = &programs.try_emplace(node.layout, layout).first->second;
        for (const std::string& port : pass.program->samplers) {
            if (!node.inputs.contains(port)) failAt(node.where, "unconnected port {} of {}", port, node.name);
            pass.inputs.push_back(&targetOf(node.inputs.at(port), node.where));
        }
        if (pass.program->outputs.empty()) failAt(layout.where, "the shader has no `out vec4` that it writes");
        glBindFramebuffer(GL_FRAMEBUFFER, pass.framebuffer.name());
        std::vector<GLenum> attachments;
        for (const auto& [port, location] : pass.program->outputs) {
            const Target& target = pass.outputs.try_emplace(port, layout.format, limits, layout.where).first->second;
            attachments.resize(std::max(attachments.size(), static_cast<std::size_t>(location) + 1), GL_NONE);
            attachments[location] = GL_COLOR_ATTACHMENT0 + static_cast<GLenum>(location);
            glFramebufferTexture2D(GL_FRAMEBUFFER, attachments[location], GL_TEXTURE_2D, target.texture.name(), 0);
        }
        glDrawBuffers(countOf(attachments), attachments.data());
        if (glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE)
            failAt(layout.where, "this GPU cannot render to the filter's format");
    }

    std::vector<RenderPass> passes_;
    gpu::VertexArrayHandle noVertices_ = gpu::VertexArrayHandle::generated(glGenVertexArrays);
};

Runner::Runner(Script script, std::string output, std::shared_ptr<gpu::Device> device)
    : script_(std::move(script)), output_(std::move(output)), device_(desktopDevice(std::move(device))) {
    build(kTrialFrame, Element::rgba8);
    for (const auto& [name, feed] : pipeline_->graph.outputs) outputs_.push_back(name);
    std::map<std::string, Uniform> byName;
    for (const auto& [layout, program] : pipeline_->programs) {
        for (const Uniform& uniform : program.uniforms) byName.try_emplace(uniform.name, uniform);
    }
    for (const auto& [name, uniform] : byName) uniforms_.push_back(uniform);
}

Runner::~Runner() = default;

void Runner::build(Size frame, Element element) {
    pipeline_ = gpu::makeOnDevice<Pipeline>(device_, script_, output_, frame, element, device_->limits());
}

void Runner::setUniforms(const UniformValues& values) {
    std::vector<std::string> names;
    for (const Uniform& uniform : uniforms_) names.push_back(uniform.name);
    for (const auto& [name, numbers] : values) {
        const auto index = static_cast<std::size_t>(std::find(names.begin(), names.end(), name) - names.begin());
        if (index == names.size())
            fail<UsageError>("{}: there is no uniform '{}'; it has: {}", script_.file, name,
                             names.empty() ? "none" : join(names, ", "));
        if (numbers.size() != uniforms_[index].initial.size())
            fail<UsageError>("{}: the uniform {} takes {}", script_.file, name,
                             counted(countOf(uniforms_[index].initial), "number"));
    }
    values_ = values;
}

Array Runner::run(const Array& frame) {
    const Element element = frame.element();
    if (frame.extent().depth > 1) fail("{}: a script takes a picture, not a volume", script_.file);
    if (element != Element::rgba8 && element != Element::vec4 && element != Element::float32)
        fail("{}: a script takes a picture, not {}", script_.file, nameOf(element));
    const gpu::CurrentContext current(*device_);
    const Size size = frame.extent().plane();
    if (size != pipeline_->frame.format.size || element != pipeline_->element) build(size, element);
    for (const auto& [layout, program] : pipeline_->programs) {
        for (const Uniform& uniform : program.uniforms)
            program.set(uniform.name, values_.contains(uniform.name) ? values_.at(uniform.name) : uniform.initial);
    }

    // The frame and the result pass through pixel buffer objects, so that what is on this GPU need not leave it.
    frame.storage()->onGpu(device_, Array::Storage::Use::read).bind(GL_PIXEL_UNPACK_BUFFER);
    glBindTexture(GL_TEXTURE_2D, pipeline_->frame.texture.name());
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, size.width, size.height, element == Element::float32 ? GL_RED : GL_RGBA,
                    pipeline_->frame.format.depth, nullptr);
    glBindBuffer(GL_PIXEL_UNPACK_BUFFER, 0);
    pipeline_->render();

    const TextureFormat& format = pipeline_->result->format;
    recycle(result_, format.channels == 1 ? Element::float32 : Element::vec4, {format.size.width, format.size.height});
    result_.storage()->onGpu(device_, Array::Storage::Use::overwrite).bind(GL_PIXEL_PACK_BUFFER);
    glBindTexture(GL_TEXTURE_2D, pipeline_->result->texture.name());
    glGetTexImage(GL_TEXTURE_2D, 0, format.channels == 1 ? GL_RED : GL_RGBA, GL_FLOAT, nullptr);
    glBindBuffer(GL_PIXEL_PACK_BUFFER, 0);
    gpu::checkErrors("running the script " + script_.file);
    return result_;
}

}  // namespace rankface::script
