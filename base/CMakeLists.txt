rankface_library(base
    SOURCES cameras.cpp files.cpp json.cpp pipes_posix.cpp system_posix.cpp text.cpp thread_pool.cpp values.cpp
    PUBLIC fmt::fmt nlohmann_json::nlohmann_json Threads::Threads
    PRIVATE utf8::cpp PkgConfig::XxHash ${CMAKE_DL_LIBS})

configure_file(version.hpp.in include/rankface/version.hpp)
target_include_directories(rankface_base PUBLIC ${CMAKE_CURRENT_BINARY_DIR}/include)
