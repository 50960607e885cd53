rankface_library(hiding
    SOURCES analysis.cpp box_follower.cpp crossings.cpp edits.cpp fingerprint.cpp matching.cpp motion.cpp
            open_track.cpp painting.cpp project.cpp project_file.cpp sightings.cpp
    PUBLIC rankface_detector)
