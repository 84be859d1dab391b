# Each hexlens_LANGUAGE.ts is embedded. The target "update_translations" brings them in line with the sources.
find_package(Qt6 REQUIRED COMPONENTS LinguistTools)

file(GLOB catalogues CONFIGURE_DEPENDS hexlens_*.ts)
qt_add_translation(compiled ${catalogues} OPTIONS -silent -nounfinished)
add_library(hexlens_translations OBJECT)
target_link_libraries(hexlens_translations PRIVATE Qt6::Core)
qt_add_resources(hexlens_translations translations PREFIX /i18n BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})

# The sources are in British English: hexlens_en.ts has only their plurals, and hexlens_en_US.ts a few spellings.
list(FILTER catalogues EXCLUDE REGEX "hexlens_en[^/]*$")
set(lupdate Qt6::lupdate -I . app core ui translations -locations none -no-obsolete
    -disable-heuristic number -disable-heuristic similartext)
add_custom_target(update_translations
    COMMAND ${lupdate} -ts ${catalogues}
    COMMAND ${lupdate} -pluralonly -ts translations/hexlens_en.ts
    WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
