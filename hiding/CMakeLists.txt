rankface_library(hiding
    SOURCES painting.cpp
    PUBLIC rankface_detector)
