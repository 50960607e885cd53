rankface_library(hiding
    SOURCES analysis.cpp analysis_state.cpp benefit_of_doubt.cpp box_follower.cpp crossings.cpp doubts.cpp edited.cpp
            edits.cpp fingerprint.cpp hider.cpp id_tags.cpp inheritance.cpp masking.cpp merging.cpp
            numbering.cpp painting.cpp project.cpp project_file.cpp sightings.cpp
            track_index.cpp track_log.cpp track_record.cpp warnings.cpp
    PUBLIC rankface_detector)
