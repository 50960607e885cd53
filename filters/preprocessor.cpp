#include "filters/preprocessor.hpp"

#include "filters/array_storage.hpp"
#include "filters/stage_gpu.hpp"

namespace rankface {
namespace {

const PortInfo kPicturePort{"", Element::rgba8};
constexpr const char* kPictureFile = "a picture file, unlike a .npy file,";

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

bool isGrey(const Flow& flow) {
    return flow.element == Element::float32 || flow.element == Element::uint;
}

/// The stages that lead to an array which `pictureOf` takes. `user` is for messages.
Chain conversionToPicture(const Flow& flow, const std::string& user) {
    Chain toColour = conversionTo(flow, kPicturePort, user);
    return isGrey(flow) ? conversionTo(flow, {"", Element::float32}, user) : toColour;
}

bool firstTakesGrey(const Chain& stages) {
    if (stages.stages.empty()) return false;
    const PortInfo& port = stages.stages.front().parts(/*inGrey=*/true).stages.front().info().inputs.front();
    return port.picture && (port.element == Element::float32 || port.element == Element::vec2);
}

}  // namespace

RgbaImage develop(const SensorFrame& frame) {
    Array words;
    const Array bytes =
        (developerFor(frame.format) >> Stage("pack_color")).run(Processor::cpu(), wordsOf(frame, words));
    return RgbaImage(RgbaView{bytes.values<Rgba>().data(), bytes.extent().width, bytes.extent().height});
}

Preprocessor::Preprocessor(const PreprocessOptions& options, const std::shared_ptr<gpu::Device>& device)
    : processor_(device ? std::make_shared<StageGpu>(device) : nullptr),
      stages_(Chain::parse(options.stages)),
      firstTakesGrey_(firstTakesGrey(stages_)) {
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

Array Preprocessor::run(const Array& frame) {
    const Array input = script_ ? script_->run(frame) : frame;
    if (main_.element != input.element()) {
        main_.output = {input.element(), true, script_ ? "the script" : "the input"};
        main_.chain = withConversions(stages_, main_.output);
        main_.element = input.element();
    }
    return main_.chain.run(processor_, input);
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

bool Preprocessor::startsFromGrey(const Picture& picture, Purpose purpose) const {
    return !script_ && firstTakesGrey_ && (purpose == Purpose::search || picture.isGrey());
}

Array Preprocessor::run(const Picture& picture) {
    return run(picture, Purpose::picture);
}

Array Preprocessor::run(const Picture& picture, Purpose purpose) {
    if (picture.sensor() != nullptr) return run(*picture.sensor());
    if (startsFromGrey(picture, purpose)) {
        loadRows(picture.grey(), 0, picture.size().height, input_);
    } else {
        const RgbaImage colour = picture.colour();
        loadRows(colour.view(), 0, colour.height(), input_);
    }
    return run(input_);
}

PicturePtr Preprocessor::filter(const Picture& picture) {
    return filter(picture, Purpose::picture);
}

PicturePtr Preprocessor::filter(const Picture& picture, Purpose purpose) {
    if (script_ || picture.sensor() != nullptr || processor_.stageGpu() != nullptr)
        return toPicture(run(picture, purpose));
    const bool inGrey = startsFromGrey(picture, purpose);
    const RgbaImage colour = inGrey ? RgbaImage() : picture.colour();
    const GreyOrColour pixels = inGrey ? GreyOrColour(picture.grey()) : GreyOrColour(colour.view());
    if (banded_.element != elementOf(pixels)) {
        banded_.output = {elementOf(pixels), true, "the input"};
        const Chain stages = withConversions(stages_, banded_.output);
        banded_.chain = stages >> conversionToPicture(banded_.output, kPictureFile);
        banded_.element = elementOf(pixels);
    }
    return runInBands(banded_.chain, pixels);
}

void Preprocessor::requirePicture() const {
    const bool fromSensor = firstElement() == Element::packed || firstElement() == Element::uint;
    Flow flow{fromSensor ? firstElement().value_or(Element::rgba8) : Element::rgba8};
    withConversions(stages_, flow);
    conversionTo(flow, kPicturePort, "detection");
}

PicturePtr Preprocessor::toPicture(const Array& result) {
    if (toPicture_.element != result.element()) {
        toPicture_.chain = conversionToPicture(main_.output, kPictureFile);
        toPicture_.element = result.element();
    }
    return pictureOf(toPicture_.chain.run(processor_, result));
}

Preprocessor::Searchable Preprocessor::prepareForSearch(const Picture& picture) {
    if (picture.sensor() == nullptr && (!active() || picture.size().area() == 0))
        return {.pixels = &picture, .result = {}};
    const StageGpu* gpu = processor_.stageGpu();
    if (gpu == nullptr) {
        const PicturePtr filtered = filter(picture, Purpose::search);
        return {.pixels = filtered.get(), .result = filtered};
    }
    const Array result = run(picture, Purpose::search);
    if (toSearched_.element != result.element()) {
        toSearched_.chain = conversionTo(main_.output, kPicturePort, "detection");
        toSearched_.element = result.element();
    }
    const Array colours = toSearched_.chain.run(processor_, result);
    const Array grey = packGrey_.run(processor_, colours);
    const gpu::CurrentContext current(*gpu->device());
    const auto bufferOf = [&](const Array& array) {
        return &array.storage()->onGpu(gpu->device(), Array::Storage::Use::read);
    };
    const ResidentGrey resident{.device = gpu->device().get(),
                                .buffer = bufferOf(grey),
                                .size = result.extent().plane(),
                                .colours = isGrey(main_.output) ? nullptr : bufferOf(colours)};
    return {.pixels = resident, .result = result, .onGpu = {grey, colours}};
}

PicturePtr Preprocessor::toPicture(const Searchable& prepared) {
    const auto* onGpu = std::get_if<Array>(&prepared.result);
    return onGpu != nullptr ? toPicture(*onGpu) : std::get<PicturePtr>(prepared.result);
}

}  // namespace rankface
