# How every target of the project is compiled.

add_library(hexlens_options INTERFACE)
target_include_directories(hexlens_options INTERFACE ${PROJECT_SOURCE_DIR})
target_compile_definitions(hexlens_options INTERFACE
    QT_NO_CAST_FROM_ASCII QT_NO_CAST_TO_ASCII QT_NO_CAST_FROM_BYTEARRAY QT_NO_FOREACH
    QT_NO_NARROWING_CONVERSIONS_IN_CONNECT QT_DISABLE_DEPRECATED_BEFORE=0x060400
    QT_WARN_DEPRECATED_UP_TO=0x060400) # what replaces the rest is not in the oldest Qt that we build with
if(NOT MSVC)
    target_compile_options(hexlens_options INTERFACE
        -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wold-style-cast
        -Wnon-virtual-dtor -Woverloaded-virtual -Wimplicit-fallthrough -Wsuggest-override
        -pthread # as librsvg asks; the precompiled headers must agree
        -ffp-contract=off # Java rounds after every operation, and so must we
        $<$<BOOL:${HEXLENS_WERROR}>:-Werror>)
    # g++ otherwise spends a fifth of its time on collecting its own garbage.
    target_compile_options(hexlens_options INTERFACE $<$<CXX_COMPILER_ID:GNU>:--param=ggc-min-heapsize=786432>)
    # -O3 takes longer to compile, and the benchmarks gain nothing from it.
    string(REPLACE "-O3" "-O2" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")
endif()

# One precompiled header for each level of Qt, so that a layer sees no more of Qt than it may use.
function(hexlens_precompile level)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "HEADERS;USES")
    file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/pch_${level}.cpp CONTENT "")
    add_library(hexlens_pch_${level} OBJECT ${PROJECT_BINARY_DIR}/pch_${level}.cpp)
    target_link_libraries(hexlens_pch_${level} PRIVATE hexlens_options tl::expected ${arg_USES})
    target_precompile_headers(hexlens_pch_${level} PRIVATE ${arg_HEADERS})
endfunction()

set(hexlens_core_headers <QCoreApplication> <QHash> <QJsonArray> <QJsonObject> <QList> <QMap> <QRect> <QSet>
    <QRegularExpression> <QString> <algorithm> <array> <cmath> <functional> <memory> <optional> <ranges> <span> <variant> <vector>
    <tl/expected.hpp>)
set(hexlens_gui_headers ${hexlens_core_headers} <QFont> <QImage> <QPainter> <QPainterPath>)
set(hexlens_widgets_headers ${hexlens_gui_headers} <QAbstractItemModel> <QAction> <QApplication> <QBoxLayout>
    <QFutureWatcher> <QLabel> <QMouseEvent> <QTreeView> <QWidget>)
hexlens_precompile(core HEADERS ${hexlens_core_headers} USES Qt6::Core)
hexlens_precompile(gui HEADERS ${hexlens_gui_headers} USES Qt6::Gui)
if(HEXLENS_WINDOW)
    hexlens_precompile(widgets HEADERS ${hexlens_widgets_headers} USES Qt6::Widgets)
endif()

# hexlens_layer(NAME [QT gui|widgets] [UNHURRIED] SOURCES ... USES ... [PRIVATE ...]) makes the library hexlens_NAME.
# An UNHURRIED one spends its time in Qt and the layers below, so it is optimised less and compiles sooner.
function(hexlens_layer name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "UNHURRIED" "QT" "SOURCES;USES;PRIVATE")
    if(NOT arg_QT)
        set(arg_QT core)
    endif()
    add_library(hexlens_${name} STATIC ${arg_SOURCES})
    target_link_libraries(hexlens_${name} PUBLIC hexlens_options ${arg_USES} PRIVATE ${arg_PRIVATE})
    target_precompile_headers(hexlens_${name} REUSE_FROM hexlens_pch_${arg_QT})
    # From version 13 on, g++ refuses a precompiled header that was optimised otherwise.
    if(arg_UNHURRIED AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
        target_compile_options(hexlens_${name} PRIVATE $<$<CONFIG:Release>:-O1>)
    endif()
endfunction()
