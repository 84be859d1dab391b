# The parts that Hexlens can do without. -DCMAKE_DISABLE_FIND_PACKAGE_<name>=ON leaves one out.

# hexlens_feature(VARIABLE LOSS PACKAGE...) sets VARIABLE if all the packages are there.
macro(hexlens_feature variable loss)
    set(${variable} ON)
    foreach(package ${ARGN})
        find_package(${package} QUIET PATHS ${Qt6_DIR}/..)
        if(${variable} AND NOT ${package}_FOUND)
            set(${variable} OFF)
            message(NOTICE "${package} was not found, so this build ${loss}.")
        endif()
    endforeach()
endmacro()

hexlens_feature(HEXLENS_READS_PDF "cannot take a rulebook from a PDF" Qt6Pdf)
# Later versions have another interface, and no version number to ask for.
find_file(HEXLENS_LITEHTML_06 litehtml/context.h)
if(HEXLENS_LITEHTML_06)
    hexlens_feature(HEXLENS_HAS_LITEHTML "lays out HTML labels less exactly" litehtml)
else()
    message(NOTICE "litehtml 0.6 was not found, so this build lays out HTML labels less exactly.")
endif()
if(HEXLENS_WINDOW)
    hexlens_feature(HEXLENS_SHOWS_PDF "cannot show a module's PDF" Qt6PdfWidgets)
    hexlens_feature(HEXLENS_PLAYS_SOUND "plays no sounds" Qt6Multimedia)
    hexlens_feature(HEXLENS_KEEPS_PASSWORD "asks for the password at each start" Qt6Keychain)
endif()
