# They read the system's own counts of time and memory.
if(NOT LINUX)
    return()
endif()

add_executable(hexlens-bench designing.cpp growth.cpp large_games.cpp live.cpp los.cpp main.cpp measure.cpp opening.cpp pauses.cpp playing.cpp
    saving.cpp seeking.cpp starting.cpp timed_window.cpp viewing.cpp endurance.cpp secrets.cpp verbs.cpp)
target_link_libraries(hexlens-bench PRIVATE hexlens_test_games hexlens_ui hexlens_resources)
target_precompile_headers(hexlens-bench REUSE_FROM hexlens_pch_test)
add_dependencies(hexlens-bench hexlens hexlens-cli hexlens_sample_pack)
