#include "filters/preprocessor.hpp"

#include "filters/array_storage.hpp"
#include "filters/stage_gpu.hpp"

namespace rankface {
namespace {

const PortInfo kPicturePort{"", Element::rgba8};

/// The memory of an array whose content is about to be replaced, and so need not be read back from the GPU.
template <typename T>
T* bytesToOverwrite(Array& array) {
    return reinterpret_cast<T*>(array.storage()->inMemory(Array::Storage::Use::overwrite).data());
}

/// Copies a frame's bytes into `words`, which keeps its memory from frame to frame.
const Array& wordsOf(const SensorFrame& frame, Array& words) {
    recycle(words, Element::packed, {divideRoundingUp(countOf(frame.bytes), 4)});
    std::copy(frame.bytes.begin(), frame.bytes.end(), bytesToOverwrite<std::uint8_t>(words));
    return words;
}

/// Sets the parameters of `bayer_unpack` and `debayer` to a sensor's format. Any other stage stays as it is.
Stage& describeSensor(Stage& stage, const SensorFormat& format) {
    if (stage.info().name == "bayer_unpack") {
        stage.set("packing", static_cast<int>(format.packing))
            .set("bit_depth", format.bitDepth)
            .set("count", static_cast<double>(format.size.area()));
    } else if (stage.info().name == "debayer") {
        stage.set("pattern", static_cast<int>(format.pattern))
            .set("bit_depth", format.bitDepth)
            .set("width", format.size.width)
            .set("height", format.size.height);
    }
    return stage;
}

Chain developerFor(const SensorFormat& format) {
    Chain chain = Stage("bayer_unpack") >> Stage("debayer");
    for (Stage& stage : chain.stages) describeSensor(stage, format);
    return chain;
}

RgbaImage pictureOf(const Array& bytes) {
    return RgbaImage(
        RgbaView{bytes.values<Rgba>().data(), bytes.extent().width, bytes.extent().height * bytes.extent().depth});
}

}  // namespace

RgbaImage develop(const SensorFrame& frame) {
    Array words;
    return pictureOf((developerFor(frame.format) >> Stage("pack_color")).run(Processor::cpu(), wordsOf(frame, words)));
}

Preprocessor::Preprocessor(const PreprocessOptions& options, const std::shared_ptr<gpu::Device>& device)
    : processor_(device ? std::make_shared<StageGpu>(device) : nullptr), stages_(Chain::parse(options.stages)) {
    if (!options.script.empty()) {
        script_ = std::make_unique<script::Runner>(script::loadScript(options.script), options.scriptOutput, device);
        script_->setUniforms(options.uniforms);
    } else if (!options.scriptOutput.empty() || !options.uniforms.empty()) {
        throw UsageError("a script's output or uniforms are given, but no script");
    }
}

std::optional<Element> Preprocessor::firstElement() const {
    if (script_) return Element::vec4;
    if (stages_.stages.empty()) return std::nullopt;
    return stages_.stages.front().info().inputs.front().element;
}

Array Preprocessor::runFitted(Fitted& fitted, const Chain& chain, const Array& input) {
    if (fitted.element != input.element()) {
        fitted.output = flow_;
        fitted.chain = withConversions(chain, fitted.output);
        fitted.element = input.element();
    }
    flow_ = fitted.output;
    return fitted.chain.run(processor_, input);
}

Array Preprocessor::run(const Array& frame) {
    const Array input = script_ ? script_->run(frame) : frame;
    flow_ = {input.element(), true, script_ ? "the script" : "the input"};
    return runFitted(main_, stages_, input);
}

Array Preprocessor::run(const RgbaImage& frame) {
    recycle(input_, Element::rgba8, {frame.width(), frame.height()});
    std::ranges::copy(frame.pixels(), bytesToOverwrite<Rgba>(input_));
    return run(input_);
}

Array Preprocessor::run(const SensorFrame& frame) {
    if (developerFormat_ != frame.format) {
        // Developing is unpacking and then demosaicing. A stage list that takes raw samples does the rest itself.
        developer_ = developerFor(frame.format);
        if (firstElement() == Element::uint) developer_.stages.pop_back();
        if (firstElement() == Element::packed) developer_.stages.clear();
        for (Stage& stage : stages_.stages) describeSensor(stage, frame.format);
        main_ = {};
        developerFormat_ = frame.format;
    }
    return run(developer_.run(processor_, wordsOf(frame, input_)));
}

Array Preprocessor::run(const Picture& picture) {
    return picture.sensor() != nullptr ? run(*picture.sensor()) : run(picture.colour());
}

void Preprocessor::requirePicture() const {
    const bool fromSensor = firstElement() == Element::packed || firstElement() == Element::uint;
    Flow flow{fromSensor ? firstElement().value_or(Element::rgba8) : Element::rgba8};
    withConversions(stages_, flow);
    conversionTo(flow, kPicturePort, "detection");
}

Array Preprocessor::convert(Fitted& fitted, const Array& result, const char* user) {
    if (fitted.element != result.element()) {
        fitted.chain = conversionTo(flow_, kPicturePort, user);
        fitted.element = result.element();
    }
    return fitted.chain.run(processor_, result);
}

RgbaImage Preprocessor::toPicture(const Array& result) {
    return pictureOf(convert(toBytes_, result, "a picture file, unlike a .npy file,"));
}

Preprocessor::Grey Preprocessor::toGrey(const Array& result) {
    const Array bytes = packer_.bind("input_values", convert(toBytes_, result, "detection")).run(processor_);
    packer_.bind("input_values", {});
    const Size size = result.extent().plane();
    const StageGpu* gpu = processor_.stageGpu();
    if (gpu == nullptr) {
        const int pitch = ResidentGrey::pitchFor(size.width);
        return {bytes, GreyView{bytes.values<std::uint8_t>().data(), size.width, size.height, pitch}};
    }
    const gpu::CurrentContext current(*gpu->device());
    const gpu::Buffer& buffer = bytes.storage()->onGpu(gpu->device(), Array::Storage::Use::read);
    return {bytes, ResidentGrey{gpu->device().get(), &buffer, size}};
}

}  // namespace rankface
