# The sample game is built from readable sources into real VASSAL files, which are then embedded.
add_executable(hexlens-build-sample sample/builder/board_source.cpp sample/builder/main.cpp sample/builder/module_source.cpp)
target_link_libraries(hexlens-build-sample PRIVATE hexlens_session hexlens_render)
target_precompile_headers(hexlens-build-sample REUSE_FROM hexlens_pch_gui)
set_target_properties(hexlens-build-sample PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})

set(sample_dir ${PROJECT_BINARY_DIR}/sample)
set(sample_files ${sample_dir}/millers-ford.vmod ${sample_dir}/millers-ford.vsav ${sample_dir}/millers-ford.vlog)
file(GLOB sample_sources CONFIGURE_DEPENDS sample/*.* sample/images/* sample/help/* sample/skirmish/*)
add_custom_command(OUTPUT ${sample_files}
    COMMAND hexlens-build-sample ${CMAKE_CURRENT_SOURCE_DIR}/sample ${sample_dir}
    DEPENDS hexlens-build-sample ${sample_sources}
    COMMENT "Building the sample game")

add_library(hexlens_resources OBJECT)
target_link_libraries(hexlens_resources PRIVATE Qt6::Core)
file(GLOB icons CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} icons/*.svg)
qt_add_resources(hexlens_resources icons PREFIX / FILES ${icons})
qt_add_resources(hexlens_resources sample PREFIX /sample BASE ${sample_dir} FILES ${sample_files} OPTIONS --no-compress)
include(sample/pack.cmake)
