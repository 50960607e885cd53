rankface_library(base
    SOURCES files.cpp json.cpp pipes.cpp secrets.cpp system.cpp text.cpp thread_pool.cpp values.cpp xml.cpp
    SYSTEM file_system pipes system
    PUBLIC fmt::fmt nlohmann_json::nlohmann_json Threads::Threads
    PRIVATE utf8::cpp PkgConfig::XxHash ${CMAKE_DL_LIBS})
if(WIN32)
    # See `widenUtf8` in file_system_windows.cpp.
    target_link_options(rankface_base INTERFACE LINKER:--wrap=_ZNKSt7codecvtIwciE5do_inERiPKcS3_RS3_PwS5_RS5_)
endif()

configure_file(version.hpp.in include/rankface/version.hpp)
target_include_directories(rankface_base PUBLIC ${CMAKE_CURRENT_BINARY_DIR}/include)
