rankface_library(detector
    SOURCES candidates/candidate.cpp candidates/grouping.cpp
            cascade/cascade.cpp cascade/classifier_rules.cpp cascade/classifier_xml.cpp cascade/scan_plan.cpp
            cpu/cpu_engine.cpp cpu/cpu_scanner.cpp cpu/lane_program.cpp cpu/patch_runner.cpp cpu/pyramid_runner.cpp
            cpu/sliding_runner.cpp
            engine/automatic_engine.cpp engine/backend_choice.cpp engine/engine.cpp
            faces/crops.cpp faces/embedding.cpp faces/pose.cpp
            gl/atlas.cpp gl/convolution_plan.cpp gl/gpu_engine.cpp gl/gpu_passes.cpp gl/gpu_proposers.cpp
            gl/gpu_pyramid.cpp gl/gpu_scanner.cpp gl/gpu_steps.cpp gl/gpu_sums.cpp gl/shader_groups.cpp gl/shapes.cpp
            gl/step_shaders.cpp
            model/classifier_migration.cpp model/face_network.cpp model/feature_pyramid.cpp model/model.cpp
            model/model_file.cpp
            reference/reference.cpp
            search/detector.cpp search/frame.cpp search/job.cpp search/method.cpp search/options.cpp search/panorama.cpp
            search/pipeline.cpp search/prepared_frame.cpp search/pyramid_levels.cpp search/reach.cpp
            search/search.cpp search/settings.cpp
            tracking/assignment.cpp tracking/change_map.cpp tracking/detection.cpp tracking/dissolves.cpp
            tracking/face_detail.cpp tracking/face_tracker.cpp tracking/gallery.cpp tracking/identity.cpp
            tracking/kalman_filter.cpp tracking/matching.cpp tracking/patch.cpp tracking/patch_follower.cpp
            tracking/people.cpp tracking/quick_tracking.cpp tracking/search_schedule.cpp tracking/shot_detector.cpp
            tracking/steady_face.cpp tracking/thumbnail.cpp tracking/tile_mask.cpp tracking/tracker.cpp
            tracking/video_frame.cpp
    HIGHWAY cpu/cascade_kernels.cpp cpu/sum_kernels.cpp
    PUBLIC rankface_filters rankface_nn
    PRIVATE tinyxml2::tinyxml2)

file(GLOB shaders CONFIGURE_DEPENDS gl/*.comp gl/*.glsl candidates/candidate.glsl)
file(GLOB networks CONFIGURE_DEPENDS ../classifiers/*.net)
rankface_embed(detector
    ${shaders} ../classifiers/model.json ../classifiers/face.xml ../classifiers/face-proposals.xml ${networks}
    faces/likeness.net)
