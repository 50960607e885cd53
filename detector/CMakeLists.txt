rankface_library(detector
    SOURCES backend_choice.cpp
            crops.cpp detector.cpp frame.cpp grouping.cpp model.cpp model_file.cpp options.cpp panorama.cpp pipeline.cpp
            search.cpp
            cascade/cascade.cpp cascade/classifier_rules.cpp cascade/classifier_xml.cpp cascade/scan_plan.cpp
            cascade/reference/reference.cpp
            cascade/simd/cpu_backend.cpp cascade/simd/lane_program.cpp
            cascade/gl/atlas.cpp cascade/gl/convolution_plan.cpp cascade/gl/gl_backend.cpp cascade/gl/gpu_passes.cpp
            cascade/gl/gpu_pyramid.cpp cascade/gl/gpu_sums.cpp cascade/gl/shader_groups.cpp
            tracking/cut_detector.cpp tracking/tracker.cpp tracking/tracks.cpp
            verifier/examiner.cpp verifier/face_network.cpp verifier/job.cpp verifier/patch_runner.cpp
            verifier/proposer.cpp verifier/spot.cpp verifier/gl/gpu_examiner.cpp
    HIGHWAY cascade/simd/cascade_kernels.cpp cascade/simd/sum_kernels.cpp
    PUBLIC rankface_imaging rankface_nn
    PRIVATE tinyxml2::tinyxml2)

file(GLOB shaders CONFIGURE_DEPENDS */gl/*.comp */gl/*.glsl verifier/*.glsl)
file(GLOB networks CONFIGURE_DEPENDS ../classifiers/*.net)
rankface_embed(detector
    ${shaders} ../classifiers/model.json ../classifiers/face.xml ../classifiers/face-proposals.xml ${networks})
