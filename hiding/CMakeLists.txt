rankface_library(hiding
    SOURCES analysis.cpp box_follower.cpp crossings.cpp dissolves.cpp doubts.cpp edited.cpp edits.cpp fingerprint.cpp
            hider.cpp identity.cpp inheritance.cpp masking.cpp matching.cpp merging.cpp
            motion.cpp numbering.cpp open_track.cpp painting.cpp project.cpp project_file.cpp sightings.cpp
            track_index.cpp warnings.cpp
    PUBLIC rankface_detector)
