#pragma once

#include "core/piece/fields.h"

/// Traits that act on a key.
namespace hexlens::field {

struct DeletionFields : Layout {
    TextField menu{this, "menu", QT_TRANSLATE_NOOP("hexlens::Field", "Menu")};
    KeyField key{this, "key", QT_TRANSLATE_NOOP("hexlens::Field", "Key"), "D"};
    TextField description{this, "description", QT_TRANSLATE_NOOP("hexlens::Field", "Description")};
};
inline constexpr DeletionFields deletion;

struct CloningFields : Layout {
    TextField menu{this, "menu", QT_TRANSLATE_NOOP("hexlens::Field", "Menu")};
    KeyField key{this, "key", QT_TRANSLATE_NOOP("hexlens::Field", "Key"), "C"};
    TextField description{this, "description", QT_TRANSLATE_NOOP("hexlens::Field", "Description")};
};
inline constexpr CloningFields cloning;

struct PlaceMarkerFields : Layout {
    TextField menu{this, "menu", QT_TRANSLATE_NOOP("hexlens::Field", "Menu")};
    KeyField key{this, "key", QT_TRANSLATE_NOOP("hexlens::Field", "Key")};
    TextField marker{this, "marker", QT_TRANSLATE_NOOP("hexlens::Field", "Marker")};
    TextField reportText{this, "reportText", QT_TRANSLATE_NOOP("hexlens::Field", "Report text"), "null"};
    FormatField x{this, "x", QT_TRANSLATE_NOOP("hexlens::Field", "X"), "0"};
    FormatField y{this, "y", QT_TRANSLATE_NOOP("hexlens::Field", "Y"), "0"};
    FlagField matchRotation{this, "matchRotation", QT_TRANSLATE_NOOP("hexlens::Field", "Match rotation")};
    KeyField afterKey{this, "afterKey", QT_TRANSLATE_NOOP("hexlens::Field", "After key")};
    TextField description{this, "description", QT_TRANSLATE_NOOP("hexlens::Field", "Description")};
    TextField slot{this, "slot", QT_TRANSLATE_NOOP("hexlens::Field", "Slot")};
    NumberField placement{this, "placement", QT_TRANSLATE_NOOP("hexlens::Field", "Placement")};
    FlagField onlyOuter{this, "onlyOuter", QT_TRANSLATE_NOOP("hexlens::Field", "Only outer")};
    FlagField copyByName{this, "copyByName", QT_TRANSLATE_NOOP("hexlens::Field", "Copy by name")};
    ListField parameters{this, "parameters", QT_TRANSLATE_NOOP("hexlens::Field", "Parameters")};
    NumberField version{this, "version", QT_TRANSLATE_NOOP("hexlens::Field", "Version")};
};
inline constexpr PlaceMarkerFields placeMarker;

struct SendToFields : Layout {
    TextField menu{this, "menu", QT_TRANSLATE_NOOP("hexlens::Field", "Menu")};
    KeyField key{this, "key", QT_TRANSLATE_NOOP("hexlens::Field", "Key")};
    FormatField map{this, "map", QT_TRANSLATE_NOOP("hexlens::Field", "Map")};
    FormatField board{this, "board", QT_TRANSLATE_NOOP("hexlens::Field", "Board")};
    FormatField x{this, "x", QT_TRANSLATE_NOOP("hexlens::Field", "X")};
    FormatField y{this, "y", QT_TRANSLATE_NOOP("hexlens::Field", "Y")};
    TextField backMenu{this, "backMenu", QT_TRANSLATE_NOOP("hexlens::Field", "Back menu")};
    KeyField backKey{this, "backKey", QT_TRANSLATE_NOOP("hexlens::Field", "Back key")};
    FormatField xIndex{this, "xIndex", QT_TRANSLATE_NOOP("hexlens::Field", "X index"), "0"};
    FormatField yIndex{this, "yIndex", QT_TRANSLATE_NOOP("hexlens::Field", "Y index"), "0"};
    FormatField xStep{this, "xStep", QT_TRANSLATE_NOOP("hexlens::Field", "X step"), "1"};
    FormatField yStep{this, "yStep", QT_TRANSLATE_NOOP("hexlens::Field", "Y step"), "1"};
    TextField description{this, "description", QT_TRANSLATE_NOOP("hexlens::Field", "Description")};
    TextField mode{this, "mode", QT_TRANSLATE_NOOP("hexlens::Field", "Mode"), "L"};
    FormatField zone{this, "zone", QT_TRANSLATE_NOOP("hexlens::Field", "Zone")};
    FormatField region{this, "region", QT_TRANSLATE_NOOP("hexlens::Field", "Region")};
    FilterField target{this, "target", QT_TRANSLATE_NOOP("hexlens::Field", "Target")};
    FormatField gridLocation{this, "gridLocation", QT_TRANSLATE_NOOP("hexlens::Field", "Grid location")};
};
inline constexpr SendToFields sendTo;

struct SendToStateFields : Layout {
    TextField backMap{this, "backMap", QT_TRANSLATE_NOOP("hexlens::Field", "Back map")};
    NumberOrBlankField backX{this, "backX", QT_TRANSLATE_NOOP("hexlens::Field", "Back x")};
    NumberOrBlankField backY{this, "backY", QT_TRANSLATE_NOOP("hexlens::Field", "Back y")};
};
inline constexpr SendToStateFields sendToState;

struct ReturnToDeckFields : Layout {
    TextField menu{this, "menu", QT_TRANSLATE_NOOP("hexlens::Field", "Menu")};
    KeyField key{this, "key", QT_TRANSLATE_NOOP("hexlens::Field", "Key")};
    TextField deck{this, "deck", QT_TRANSLATE_NOOP("hexlens::Field", "Deck")};
    TextField prompt{this, "prompt", QT_TRANSLATE_NOOP("hexlens::Field", "Prompt")};
    TextField description{this, "description", QT_TRANSLATE_NOOP("hexlens::Field", "Description")};
    NumberField version{this, "version", QT_TRANSLATE_NOOP("hexlens::Field", "Version")};
    FlagField ask{this, "ask", QT_TRANSLATE_NOOP("hexlens::Field", "Ask"), "true"};
    FormatField deckName{this, "deckName", QT_TRANSLATE_NOOP("hexlens::Field", "Deck name")};
};
inline constexpr ReturnToDeckFields returnToDeck;

struct FixedMoveFields : Layout {
    TextField menu{this, "menu", QT_TRANSLATE_NOOP("hexlens::Field", "Menu")};
    KeyField key{this, "key", QT_TRANSLATE_NOOP("hexlens::Field", "Key"), "M"};
    FormatField x{this, "x", QT_TRANSLATE_NOOP("hexlens::Field", "X"), "0"};
    FormatField y{this, "y", QT_TRANSLATE_NOOP("hexlens::Field", "Y"), "60"};
    FlagField wholeStack{this, "wholeStack", QT_TRANSLATE_NOOP("hexlens::Field", "Whole stack")};
    FormatField xIndex{this, "xIndex", QT_TRANSLATE_NOOP("hexlens::Field", "X index")};
    FormatField yIndex{this, "yIndex", QT_TRANSLATE_NOOP("hexlens::Field", "Y index")};
    FormatField xStep{this, "xStep", QT_TRANSLATE_NOOP("hexlens::Field", "X step")};
    FormatField yStep{this, "yStep", QT_TRANSLATE_NOOP("hexlens::Field", "Y step")};
    TextField description{this, "description", QT_TRANSLATE_NOOP("hexlens::Field", "Description")};
};
inline constexpr FixedMoveFields fixedMove;

struct TriggerFields : Layout {
    TextField name{this, "name", QT_TRANSLATE_NOOP("hexlens::Field", "Name")};
    TextField menu{this, "menu", QT_TRANSLATE_NOOP("hexlens::Field", "Menu")};
    KeyField key{this, "key", QT_TRANSLATE_NOOP("hexlens::Field", "Key"), "T"};
    FilterField when{this, "when", QT_TRANSLATE_NOOP("hexlens::Field", "When")};
    KeyListField watch{this, "watch", QT_TRANSLATE_NOOP("hexlens::Field", "Watch")};
    KeyListField actions{this, "actions", QT_TRANSLATE_NOOP("hexlens::Field", "Actions")};
    FlagField loop{this, "loop", QT_TRANSLATE_NOOP("hexlens::Field", "Loop")};
    KeyField beforeKey{this, "beforeKey", QT_TRANSLATE_NOOP("hexlens::Field", "Before key")};
    KeyField afterKey{this, "afterKey", QT_TRANSLATE_NOOP("hexlens::Field", "After key")};
    TextField loopType{this, "loopType", QT_TRANSLATE_NOOP("hexlens::Field", "Loop type"), "counted"};
    FilterField whileTrue{this, "while", QT_TRANSLATE_NOOP("hexlens::Field", "While")};
    FilterField until{this, "until", QT_TRANSLATE_NOOP("hexlens::Field", "Until")};
    FormatField count{this, "count", QT_TRANSLATE_NOOP("hexlens::Field", "Count")};
    FlagField hasIndex{this, "hasIndex", QT_TRANSLATE_NOOP("hexlens::Field", "Has index")};
    TextField indexName{this, "indexName", QT_TRANSLATE_NOOP("hexlens::Field", "Index name")};
    FormatField indexStart{this, "indexStart", QT_TRANSLATE_NOOP("hexlens::Field", "Index start"), "1"};
    FormatField indexStep{this, "indexStep", QT_TRANSLATE_NOOP("hexlens::Field", "Index step"), "1"};
};
inline constexpr TriggerFields trigger;

struct ReportFields : Layout {
    KeyListField keys{this, "keys", QT_TRANSLATE_NOOP("hexlens::Field", "Keys")};
    FormatField format{this, "format", QT_TRANSLATE_NOOP("hexlens::Field", "Format")};
    KeyListField cycleBackKeys{this, "cycleBackKeys", QT_TRANSLATE_NOOP("hexlens::Field", "Cycle back keys")};
    ListField cycleFormats{this, "cycleFormats", QT_TRANSLATE_NOOP("hexlens::Field", "Cycle formats")};
    TextField description{this, "description", QT_TRANSLATE_NOOP("hexlens::Field", "Description")};
    FlagField neverSuppress{this, "neverSuppress", QT_TRANSLATE_NOOP("hexlens::Field", "Never suppress")};
};
inline constexpr ReportFields report;

struct ReportStateFields : Layout {
    NumberField cycle{this, "cycle", QT_TRANSLATE_NOOP("hexlens::Field", "Cycle"), "-1"};
};
inline constexpr ReportStateFields reportState;

struct GlobalKeyFields : Layout {
    TextField menu{this, "menu", QT_TRANSLATE_NOOP("hexlens::Field", "Menu")};
    KeyField key{this, "key", QT_TRANSLATE_NOOP("hexlens::Field", "Key"), "G"};
    KeyField sentKey{this, "sentKey", QT_TRANSLATE_NOOP("hexlens::Field", "Sent key"), "K"};
    FilterField filter{this, "filter", QT_TRANSLATE_NOOP("hexlens::Field", "Filter")};
    FlagField limitRange{this, "limitRange", QT_TRANSLATE_NOOP("hexlens::Field", "Limit range")};
    NumberField range{this, "range", QT_TRANSLATE_NOOP("hexlens::Field", "Range"), "1"};
    FlagField suppressReports{this, "suppressReports",
                              QT_TRANSLATE_NOOP("hexlens::Field", "Suppress reports"), "true"};
    FlagField fixedRange{this, "fixedRange", QT_TRANSLATE_NOOP("hexlens::Field", "Fixed range"), "true"};
    TextField rangeProperty{this, "rangeProperty", QT_TRANSLATE_NOOP("hexlens::Field", "Range property")};
    TextField description{this, "description", QT_TRANSLATE_NOOP("hexlens::Field", "Description")};
    FormatField deckCount{this, "deckCount", QT_TRANSLATE_NOOP("hexlens::Field", "Deck count"), "-1"};
    TextField target{this, "target", QT_TRANSLATE_NOOP("hexlens::Field", "Target")};
    FlagField muted{this, "muted", QT_TRANSLATE_NOOP("hexlens::Field", "Muted")};
    ListField parameters{this, "parameters", QT_TRANSLATE_NOOP("hexlens::Field", "Parameters")};
};
inline constexpr GlobalKeyFields globalKey;

struct GlobalHotkeyFields : Layout {
    TextField menu{this, "menu", QT_TRANSLATE_NOOP("hexlens::Field", "Menu")};
    KeyField key{this, "key", QT_TRANSLATE_NOOP("hexlens::Field", "Key"), "H"};
    KeyField hotkey{this, "hotkey", QT_TRANSLATE_NOOP("hexlens::Field", "Hotkey")};
    TextField description{this, "description", QT_TRANSLATE_NOOP("hexlens::Field", "Description")};
};
inline constexpr GlobalHotkeyFields globalHotkey;

struct SetGlobalFields : Layout {
    FormatField name{this, "name", QT_TRANSLATE_NOOP("hexlens::Field", "Name")};
    ListField limits{this, "limits", QT_TRANSLATE_NOOP("hexlens::Field", "Limits")};
    ListField commands{this, "commands", QT_TRANSLATE_NOOP("hexlens::Field", "Commands")};
    TextField description{this, "description", QT_TRANSLATE_NOOP("hexlens::Field", "Description")};
    TextField scope{this, "scope", QT_TRANSLATE_NOOP("hexlens::Field", "Scope"),
                    "Current Zone/Current Map/Module"};
    FormatField scopeName{this, "scopeName", QT_TRANSLATE_NOOP("hexlens::Field", "Scope name")};
};
inline constexpr SetGlobalFields setGlobal;

struct SetOthersFields : Layout {
    FormatField name{this, "name", QT_TRANSLATE_NOOP("hexlens::Field", "Name")};
    ListField limits{this, "limits", QT_TRANSLATE_NOOP("hexlens::Field", "Limits")};
    ListField commands{this, "commands", QT_TRANSLATE_NOOP("hexlens::Field", "Commands")};
    TextField description{this, "description", QT_TRANSLATE_NOOP("hexlens::Field", "Description")};
    TextField target{this, "target", QT_TRANSLATE_NOOP("hexlens::Field", "Target")};
    FilterField filter{this, "filter", QT_TRANSLATE_NOOP("hexlens::Field", "Filter")};
    FlagField limitRange{this, "limitRange", QT_TRANSLATE_NOOP("hexlens::Field", "Limit range")};
    NumberField range{this, "range", QT_TRANSLATE_NOOP("hexlens::Field", "Range"), "1"};
    FlagField fixedRange{this, "fixedRange", QT_TRANSLATE_NOOP("hexlens::Field", "Fixed range"), "true"};
    TextField rangeProperty{this, "rangeProperty", QT_TRANSLATE_NOOP("hexlens::Field", "Range property")};
    FormatField deckCount{this, "deckCount", QT_TRANSLATE_NOOP("hexlens::Field", "Deck count"), "-1"};
    FlagField overrideLimits{this, "overrideLimits", QT_TRANSLATE_NOOP("hexlens::Field", "Override limits")};
};
inline constexpr SetOthersFields setOthers;

struct SoundFields : Layout {
    FormatField clip{this, "clip", QT_TRANSLATE_NOOP("hexlens::Field", "Clip")};
    TextField menu{this, "menu", QT_TRANSLATE_NOOP("hexlens::Field", "Menu")};
    KeyField key{this, "key", QT_TRANSLATE_NOOP("hexlens::Field", "Key"), "P"};
    FlagField toOthers{this, "toOthers", QT_TRANSLATE_NOOP("hexlens::Field", "To others")};
    TextField description{this, "description", QT_TRANSLATE_NOOP("hexlens::Field", "Description")};
    FlagField neverSuppress{this, "neverSuppress", QT_TRANSLATE_NOOP("hexlens::Field", "Never suppress")};
};
inline constexpr SoundFields sound;

struct DeselectFields : Layout {
    TextField menu{this, "menu", QT_TRANSLATE_NOOP("hexlens::Field", "Menu")};
    KeyField key{this, "key", QT_TRANSLATE_NOOP("hexlens::Field", "Key"), "K"};
    TextField description{this, "description", QT_TRANSLATE_NOOP("hexlens::Field", "Description")};
    FlagField leaveStack{this, "leaveStack", QT_TRANSLATE_NOOP("hexlens::Field", "Leave stack")};
    TextField mode{this, "mode", QT_TRANSLATE_NOOP("hexlens::Field", "Mode"), "D"};
};
inline constexpr DeselectFields deselect;

struct ButtonFields : Layout {
    KeyField key{this, "key", QT_TRANSLATE_NOOP("hexlens::Field", "Key"), "A"};
    NumberField x{this, "x", QT_TRANSLATE_NOOP("hexlens::Field", "X")};
    NumberField y{this, "y", QT_TRANSLATE_NOOP("hexlens::Field", "Y")};
    NumberField width{this, "width", QT_TRANSLATE_NOOP("hexlens::Field", "Width")};
    NumberField height{this, "height", QT_TRANSLATE_NOOP("hexlens::Field", "Height")};
    TextField description{this, "description", QT_TRANSLATE_NOOP("hexlens::Field", "Description")};
    FlagField opensMenu{this, "opensMenu", QT_TRANSLATE_NOOP("hexlens::Field", "Opens menu")};
    FlagField wholePiece{this, "wholePiece", QT_TRANSLATE_NOOP("hexlens::Field", "Whole piece")};
    NumberField version{this, "version", QT_TRANSLATE_NOOP("hexlens::Field", "Version")};
    NumberField corners{this, "corners", QT_TRANSLATE_NOOP("hexlens::Field", "Corners")};
    RepeatedField cornerX{this, "x", QT_TRANSLATE_NOOP("hexlens::Field", "X"), FieldType::Number};
    RepeatedField cornerY{this, "y", QT_TRANSLATE_NOOP("hexlens::Field", "Y"), FieldType::Number};
};
inline constexpr ButtonFields button;

struct LocationCommandFields : Layout {
    TextField description{this, "description", QT_TRANSLATE_NOOP("hexlens::Field", "Description")};
    TextField kind{this, "kind", QT_TRANSLATE_NOOP("hexlens::Field", "Kind"), "locRegions"};
    FilterField filter{this, "filter", QT_TRANSLATE_NOOP("hexlens::Field", "Filter")};
    FormatField menu{this, "menu", QT_TRANSLATE_NOOP("hexlens::Field", "Menu")};
    KeyField key{this, "key", QT_TRANSLATE_NOOP("hexlens::Field", "Key")};
    FlagField thisMapOnly{this, "thisMapOnly", QT_TRANSLATE_NOOP("hexlens::Field", "This map only"), "true"};
    FormatField sortBy{this, "sortBy", QT_TRANSLATE_NOOP("hexlens::Field", "Sort by")};
    FlagField ascending{this, "ascending", QT_TRANSLATE_NOOP("hexlens::Field", "Ascending"), "true"};
    FlagField numeric{this, "numeric", QT_TRANSLATE_NOOP("hexlens::Field", "Numeric")};
};
inline constexpr LocationCommandFields locationCommand;

} // namespace hexlens::field
