rankface_library(detector
    SOURCES automatic_engine.cpp backend_choice.cpp candidate.cpp classifier_migration.cpp crops.cpp engine.cpp face_network.cpp
            frame.cpp frames_in_flight.cpp grouping.cpp job.cpp method.cpp model.cpp model_file.cpp options.cpp
            panorama.cpp photo_queue.cpp pipeline.cpp pose.cpp search.cpp settings.cpp
            cascade/cascade.cpp cascade/classifier_rules.cpp cascade/classifier_xml.cpp cascade/scan_plan.cpp
            reference/reference.cpp
            cpu/cpu_engine.cpp cpu/cpu_scanner.cpp cpu/lane_program.cpp cpu/patch_runner.cpp cpu/sliding_runner.cpp
            gl/atlas.cpp gl/convolution_plan.cpp gl/gpu_engine.cpp gl/gpu_passes.cpp gl/gpu_pyramid.cpp gl/gpu_scanner.cpp
            gl/gpu_steps.cpp gl/gpu_sums.cpp gl/shader_groups.cpp
            tracking/cut_detector.cpp tracking/face_tracker.cpp
    HIGHWAY cpu/cascade_kernels.cpp cpu/sum_kernels.cpp
    PUBLIC rankface_filters rankface_nn
    PRIVATE tinyxml2::tinyxml2)

file(GLOB shaders CONFIGURE_DEPENDS gl/*.comp gl/*.glsl candidate.glsl)
file(GLOB networks CONFIGURE_DEPENDS ../classifiers/*.net)
rankface_embed(detector
    ${shaders} ../classifiers/model.json ../classifiers/face.xml ../classifiers/face-proposals.xml ${networks})
