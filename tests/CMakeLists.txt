if(RANKFACE_BUILD_BENCHMARKS)
    add_subdirectory(bench)
endif()
