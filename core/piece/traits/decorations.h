#pragma once

#include "core/piece/fields.h"

/// Traits that mostly draw.
namespace hexlens::field {

struct MovedMarkFields : Layout {
    ImageField image{this, "image", QT_TRANSLATE_NOOP("hexlens::Field", "Image")};
    NumberField x{this, "x", QT_TRANSLATE_NOOP("hexlens::Field", "X")};
    NumberField y{this, "y", QT_TRANSLATE_NOOP("hexlens::Field", "Y")};
    TextField menu{this, "menu", QT_TRANSLATE_NOOP("hexlens::Field", "Menu")};
    KeyField key{this, "key", QT_TRANSLATE_NOOP("hexlens::Field", "Key"), "M"};
    TextField description{this, "description", QT_TRANSLATE_NOOP("hexlens::Field", "Description")};
    FlagField ignoreSameLocation{this, "ignoreSameLocation",
                                 QT_TRANSLATE_NOOP("hexlens::Field", "Ignore same location")};
    TextField setMenu{this, "setMenu", QT_TRANSLATE_NOOP("hexlens::Field", "Set menu")};
    KeyField setKey{this, "setKey", QT_TRANSLATE_NOOP("hexlens::Field", "Set key")};
    TextField clearMenu{this, "clearMenu", QT_TRANSLATE_NOOP("hexlens::Field", "Clear menu")};
    KeyField clearKey{this, "clearKey", QT_TRANSLATE_NOOP("hexlens::Field", "Clear key")};
};
inline constexpr MovedMarkFields movedMark;

struct MovedMarkStateFields : Layout {
    FlagField moved{this, "moved", QT_TRANSLATE_NOOP("hexlens::Field", "Moved")};
};
inline constexpr MovedMarkStateFields movedMarkState;

struct TrailFields : Layout {
    KeyField key{this, "key", QT_TRANSLATE_NOOP("hexlens::Field", "Key"), "T"};
    TextField menu{this, "menu", QT_TRANSLATE_NOOP("hexlens::Field", "Menu")};
    FlagField startsVisible{this, "startsVisible", QT_TRANSLATE_NOOP("hexlens::Field", "Starts visible")};
    FlagField visibleToAll{this, "visibleToAll", QT_TRANSLATE_NOOP("hexlens::Field", "Visible to all")};
    NumberField radius{this, "radius", QT_TRANSLATE_NOOP("hexlens::Field", "Radius"), "10"};
    ColourField fill{this, "fill", QT_TRANSLATE_NOOP("hexlens::Field", "Fill"), "255,255,255"};
    ColourField line{this, "line", QT_TRANSLATE_NOOP("hexlens::Field", "Line"), "0,0,0"};
    NumberField selectedOpacity{this, "selectedOpacity",
                                QT_TRANSLATE_NOOP("hexlens::Field", "Selected opacity"), "100"};
    NumberField opacity{this, "opacity", QT_TRANSLATE_NOOP("hexlens::Field", "Opacity"), "50"};
    NumberField edgePoints{this, "edgePoints", QT_TRANSLATE_NOOP("hexlens::Field", "Edge points"), "20"};
    NumberField edgeDisplay{this, "edgeDisplay", QT_TRANSLATE_NOOP("hexlens::Field", "Edge display"), "30"};
    RealField lineWidth{this, "lineWidth", QT_TRANSLATE_NOOP("hexlens::Field", "Line width"), "1.0"};
    KeyField onKey{this, "onKey", QT_TRANSLATE_NOOP("hexlens::Field", "On key")};
    KeyField offKey{this, "offKey", QT_TRANSLATE_NOOP("hexlens::Field", "Off key")};
    KeyField clearKey{this, "clearKey", QT_TRANSLATE_NOOP("hexlens::Field", "Clear key")};
    TextField description{this, "description", QT_TRANSLATE_NOOP("hexlens::Field", "Description")};
    FlagField lastPerLocation{this, "lastPerLocation",
                              QT_TRANSLATE_NOOP("hexlens::Field", "Last per location")};
};
inline constexpr TrailFields trail;

struct TrailStateFields : Layout {
    FlagField visible{this, "visible", QT_TRANSLATE_NOOP("hexlens::Field", "Visible")};
    TextField map{this, "map", QT_TRANSLATE_NOOP("hexlens::Field", "Map")};
    NumberField points{this, "points", QT_TRANSLATE_NOOP("hexlens::Field", "Points")};
    RepeatedField item{this, "item", QT_TRANSLATE_NOOP("hexlens::Field", "Item")};
};
inline constexpr TrailStateFields trailState;

struct AreaFields : Layout {
    ColourField colour{this, "colour", QT_TRANSLATE_NOOP("hexlens::Field", "Colour"), "128,128,128"};
    NumberField opacity{this, "opacity", QT_TRANSLATE_NOOP("hexlens::Field", "Opacity"), "30"};
    NumberField radius{this, "radius", QT_TRANSLATE_NOOP("hexlens::Field", "Radius"), "1"};
    FlagField alwaysOn{this, "alwaysOn", QT_TRANSLATE_NOOP("hexlens::Field", "Always on"), "true"};
    TextField menu{this, "menu", QT_TRANSLATE_NOOP("hexlens::Field", "Menu")};
    KeyField key{this, "key", QT_TRANSLATE_NOOP("hexlens::Field", "Key")};
    TextField shader{this, "shader", QT_TRANSLATE_NOOP("hexlens::Field", "Shader")};
    FlagField fixedRadius{this, "fixedRadius", QT_TRANSLATE_NOOP("hexlens::Field", "Fixed radius"), "true"};
    TextField radiusProperty{this, "radiusProperty", QT_TRANSLATE_NOOP("hexlens::Field", "Radius property")};
    TextField description{this, "description", QT_TRANSLATE_NOOP("hexlens::Field", "Description")};
    TextField name{this, "name", QT_TRANSLATE_NOOP("hexlens::Field", "Name")};
    TextField onMenu{this, "onMenu", QT_TRANSLATE_NOOP("hexlens::Field", "On menu")};
    KeyField onKey{this, "onKey", QT_TRANSLATE_NOOP("hexlens::Field", "On key")};
    TextField offMenu{this, "offMenu", QT_TRANSLATE_NOOP("hexlens::Field", "Off menu")};
    KeyField offKey{this, "offKey", QT_TRANSLATE_NOOP("hexlens::Field", "Off key")};
    FlagField visibleToAll{this, "visibleToAll", QT_TRANSLATE_NOOP("hexlens::Field", "Visible to all"),
                           "true"};
};
inline constexpr AreaFields area;

struct AreaStateFields : Layout {
    FlagField active{this, "active", QT_TRANSLATE_NOOP("hexlens::Field", "Active")};
};
inline constexpr AreaStateFields areaState;

struct BorderFields : Layout {
    TextField property{this, "property", QT_TRANSLATE_NOOP("hexlens::Field", "Property")};
    TextField description{this, "description", QT_TRANSLATE_NOOP("hexlens::Field", "Description")};
    NumberField thickness{this, "thickness", QT_TRANSLATE_NOOP("hexlens::Field", "Thickness"), "2"};
    ColourField colour{this, "colour", QT_TRANSLATE_NOOP("hexlens::Field", "Colour"), "255,0,0"};
    TextField secondProperty{this, "secondProperty", QT_TRANSLATE_NOOP("hexlens::Field", "Second property")};
    TextField mode{this, "mode", QT_TRANSLATE_NOOP("hexlens::Field", "Mode"), "AND"};
};
inline constexpr BorderFields border;

struct OldShapeFields : Layout {
    constexpr OldShapeFields() : Layout(undivided) {}

    TextField path{this, "path", QT_TRANSLATE_NOOP("hexlens::Field", "Path")};
};
inline constexpr OldShapeFields oldShape;

struct ShapeFields : Layout {
    RealField scale{this, "scale", QT_TRANSLATE_NOOP("hexlens::Field", "Scale"), "1.0"};
    TextField path{this, "path", QT_TRANSLATE_NOOP("hexlens::Field", "Path")};
};
inline constexpr ShapeFields shape;

} // namespace hexlens::field
