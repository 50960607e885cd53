rankface_library(base
    SOURCES files.cpp system_posix.cpp text.cpp thread_pool.cpp
    PUBLIC fmt::fmt Threads::Threads
    PRIVATE ${CMAKE_DL_LIBS})
