rankface_library(training
    SOURCES training/augmentation.cpp training/boosting.cpp training/checkpoint.cpp training/examples.cpp
            training/feature_search.cpp training/miner.cpp training/picture_set.cpp training/training.cpp
            training/training_set.cpp
    PUBLIC rankface_detector rankface_media
    PRIVATE rankface_evaluation)
rankface_library(validation
    SOURCES validation/convolution_check.cpp validation/imaging_check.cpp validation/probe_checks.cpp
            validation/dump_page.cpp validation/network_check.cpp
            validation/report.cpp validation/rig.cpp validation/synthesis_check.cpp validation/validation.cpp
    PUBLIC rankface_detector rankface_media)
rankface_embed(validation validation/dump_page.css)
rankface_library(explaining GLUE SOURCES explaining/miss.cpp explaining/window_story.cpp PUBLIC rankface_detector)
rankface_library(evaluation GLUE
    SOURCES evaluation/assignment.cpp evaluation/box_table.cpp evaluation/curve.cpp evaluation/labels.cpp
            evaluation/plot.cpp evaluation/tracks.cpp
    PUBLIC rankface_detector
    PRIVATE rankface_pipeline)
