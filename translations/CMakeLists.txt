# Each hexlens_LANGUAGE.ts is embedded. The target "translation_template" writes the file to start one from.
find_package(Qt6 REQUIRED COMPONENTS LinguistTools)

file(GLOB catalogues CONFIGURE_DEPENDS hexlens_*.ts)
qt_add_translation(compiled ${catalogues} OPTIONS -silent)
add_library(hexlens_translations OBJECT)
target_link_libraries(hexlens_translations PRIVATE Qt6::Core)
qt_add_resources(hexlens_translations translations PREFIX /i18n BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})

add_custom_target(translation_template
    COMMAND Qt6::lupdate -I . app core ui -locations none -ts ${PROJECT_BINARY_DIR}/hexlens.ts
    WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
