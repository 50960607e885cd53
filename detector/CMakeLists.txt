rankface_library(detector
    SOURCES built_in.cpp cascade.cpp classifier_rules.cpp classifier_xml.cpp cut_detector.cpp detector.cpp frame.cpp
            grouping.cpp scan_plan.cpp search.cpp tracker.cpp tracks.cpp
            reference/reference.cpp
            simd/cpu_backend.cpp simd/lane_program.cpp
            gl/atlas.cpp gl/convolution_plan.cpp gl/gl_backend.cpp gl/gpu_passes.cpp gl/gpu_pyramid.cpp gl/gpu_sums.cpp
            gl/shader_groups.cpp
            verifier/network.cpp verifier/verifier.cpp
    HIGHWAY simd/cascade_kernels.cpp simd/sum_kernels.cpp verifier/network_kernels.cpp
    PUBLIC rankface_imaging
    PRIVATE tinyxml2::tinyxml2)
rankface_embed(detector
    gl/features.glsl gl/halve.comp gl/octave_store.glsl gl/pass.comp gl/pyramid.comp gl/read_slice.comp gl/sums.comp
    gl/turn.comp
    ../classifiers/face.xml ../classifiers/face-proposals.xml ../classifiers/face-verifier.bin)

# These need media/, which the detector itself does not link.
rankface_library(training
    SOURCES training/augmentation.cpp training/boosting.cpp training/checkpoint.cpp training/examples.cpp
            training/feature_search.cpp training/miner.cpp training/picture_set.cpp training/training.cpp
    PUBLIC rankface_detector rankface_media)
rankface_library(validation
    SOURCES validation/convolution_check.cpp validation/imaging_check.cpp validation/probe_checks.cpp
            validation/report.cpp validation/rig.cpp validation/synthesis_check.cpp validation/validation.cpp
    PUBLIC rankface_detector rankface_media
    PRIVATE nlohmann_json::nlohmann_json)
rankface_library(evaluation
    SOURCES evaluation/curve.cpp evaluation/labels.cpp evaluation/plot.cpp evaluation/table.cpp
    PUBLIC rankface_detector)
