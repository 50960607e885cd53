#pragma once

#include "pipeline/frames/face_sources.hpp"
#include "pipeline/people/camera_operator.hpp"

namespace rankface::pipeline {

/// How a copy shows its source.
struct FramingSettings {
    std::optional<Subject> follows{};  ///< Unset: the whole picture.
    bool mirror = false;

    bool operator==(const FramingSettings&) const = default;
};

/// Decides which part of each picture of one source is shown, and which way round.
class Framing {
public:
    /// Takes the pictures in order. The settings may change from one to the next.
    /// Throws an `Error` if someone is to be followed in a panorama.
    Reframing of(const MaskedPicture& masked, const FramingSettings& settings);

private:
    std::optional<CameraOperator> operator_;
};

/// Gives the pictures of another source of faces their reframing.
class FramedFaces final : public FaceSource {
public:
    /// `faces` must outlive this.
    FramedFaces(FaceSource& faces, const FramingSettings& settings) : faces_(faces), settings_(settings) {}

    std::vector<MaskedPicture> push(PicturePtr picture) override { return framed(faces_.push(std::move(picture))); }
    std::vector<MaskedPicture> finish() override { return framed(faces_.finish()); }

private:
    std::vector<MaskedPicture> framed(std::vector<MaskedPicture> pictures);

    FaceSource& faces_;
    FramingSettings settings_;
    Framing framing_;
};

}  // namespace rankface::pipeline
