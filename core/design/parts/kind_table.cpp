#include "core/design/parts/component_kinds.h"

namespace hexlens {
namespace kind_table {
namespace {

using enum FieldType;

constexpr auto gameModuleRows = std::to_array<AttributeRow>({
    {"name", Text, QT_TRANSLATE_NOOP("hexlens::Component", "Name")},
    {"version", Text, QT_TRANSLATE_NOOP("hexlens::Component", "Version")},
    {"description", Text, QT_TRANSLATE_NOOP("hexlens::Component", "Description")},
    {"ModuleOther1", Text, QT_TRANSLATE_NOOP("hexlens::Component", "First remark")},
    {"ModuleOther2", Text, QT_TRANSLATE_NOOP("hexlens::Component", "Second remark")},
});

constexpr auto globalOptionsRows = std::to_array<AttributeRow>({
    {"description", Text, QT_TRANSLATE_NOOP("hexlens::Component", "Description")},
    {"nonOwnerUnmaskable", Text, QT_TRANSLATE_NOOP("hexlens::Component", "Others may unmask"), "Never",
     "Always|Never|Use Preferences Setting"},
    {"promptString", Text, QT_TRANSLATE_NOOP("hexlens::Component", "Question"), "#52356"},
    {"autoReport", Text, QT_TRANSLATE_NOOP("hexlens::Component", "Report moves"), "Always",
     "Always|Never|Use Preferences Setting"},
    {"playerIdFormat", Format, QT_TRANSLATE_NOOP("hexlens::Component", "Player's label"), "$PlayerName$"},
    {"chatterHTMLSupport", Text, QT_TRANSLATE_NOOP("hexlens::Component", "Allow HTML"), "Never",
     "Always|Never"},
    {"hotKeysOnClosedWindows", Text, QT_TRANSLATE_NOOP("hexlens::Component", "Keys reach closed windows"),
     "Never", "Always|Never"},
    {"inventoryForAll", Text, QT_TRANSLATE_NOOP("hexlens::Component", "Inventories see private maps"),
     "Always", "Always|Never"},
    {"sendToLocationMoveTrails", Text, QT_TRANSLATE_NOOP("hexlens::Component", "Sending leaves a trail"),
     "Never", "Always|Never"},
    {"storeLeadingZeroIntegersAsStrings", Flag, QT_TRANSLATE_NOOP("hexlens::Component", "Keep leading zeros"),
     "false"},
    {"purgeBlankPropertyPrompts", Flag, QT_TRANSLATE_NOOP("hexlens::Component", "Skip blank choices"),
     "true"},
    {"disablePieceIndexing", Flag, QT_TRANSLATE_NOOP("hexlens::Component", "No index of pieces"), "false"},
    {"minMaxHeap", Number, QT_TRANSLATE_NOOP("hexlens::Component", "Least memory in MB"), "0"},
});

constexpr auto stringPreferenceRows = std::to_array<AttributeRow>({
    {"tab", Text, QT_TRANSLATE_NOOP("hexlens::Component", "Tab")},
    {"desc", Text, QT_TRANSLATE_NOOP("hexlens::Component", "Description")},
    {"name", Text, QT_TRANSLATE_NOOP("hexlens::Component", "Name")},
    {"default", Text, QT_TRANSLATE_NOOP("hexlens::Component", "Initial value")},
});

constexpr auto enumPreferenceRows = std::to_array<AttributeRow>({
    {"tab", Text, QT_TRANSLATE_NOOP("hexlens::Component", "Tab")},
    {"desc", Text, QT_TRANSLATE_NOOP("hexlens::Component", "Description")},
    {"name", Text, QT_TRANSLATE_NOOP("hexlens::Component", "Name")},
    {"default", Text, QT_TRANSLATE_NOOP("hexlens::Component", "Initial value")},
    {"list", List, QT_TRANSLATE_NOOP("hexlens::Component", "Values")},
});

constexpr auto integerPreferenceRows = std::to_array<AttributeRow>({
    {"tab", Text, QT_TRANSLATE_NOOP("hexlens::Component", "Tab")},
    {"desc", Text, QT_TRANSLATE_NOOP("hexlens::Component", "Description")},
    {"name", Text, QT_TRANSLATE_NOOP("hexlens::Component", "Name")},
    {"default", Number, QT_TRANSLATE_NOOP("hexlens::Component", "Initial value"), "0"},
});

constexpr auto doublePreferenceRows = std::to_array<AttributeRow>({
    {"tab", Text, QT_TRANSLATE_NOOP("hexlens::Component", "Tab")},
    {"desc", Text, QT_TRANSLATE_NOOP("hexlens::Component", "Description")},
    {"name", Text, QT_TRANSLATE_NOOP("hexlens::Component", "Name")},
    {"default", Real, QT_TRANSLATE_NOOP("hexlens::Component", "Initial value"), "0.0"},
});

constexpr auto booleanPreferenceRows = std::to_array<AttributeRow>({
    {"tab", Text, QT_TRANSLATE_NOOP("hexlens::Component", "Tab")},
    {"desc", Text, QT_TRANSLATE_NOOP("hexlens::Component", "Description")},
    {"name", Text, QT_TRANSLATE_NOOP("hexlens::Component", "Name")},
    {"default", Flag, QT_TRANSLATE_NOOP("hexlens::Component", "Initial value"), "false"},
});

constexpr auto mapRows = std::to_array<AttributeRow>({
    {"mapName", Text, QT_TRANSLATE_NOOP("hexlens::Component", "Name")},
    {"description", Text, QT_TRANSLATE_NOOP("hexlens::Component", "Description")},
    {"markMoved", Text, QT_TRANSLATE_NOOP("hexlens::Component", "Mark moved pieces"), "Always",
     "Always|Never|Use Preferences Setting"},
    {"markUnmovedText", Text, QT_TRANSLATE_NOOP("hexlens::Component", "Unmark: text")},
    {"markUnmovedTooltip", Text, QT_TRANSLATE_NOOP("hexlens::Component", "Unmark: tip"), "#16249"},
    {"markUnmovedIcon", Image, QT_TRANSLATE_NOOP("hexlens::Component", "Unmark: icon"),
     "/images/unmoved.gif"},
    {"markUnmovedHotkey", Key, QT_TRANSLATE_NOOP("hexlens::Component", "Unmark: key")},
    {"markUnmovedReport", Format, QT_TRANSLATE_NOOP("hexlens::Component", "Unmark: report")},
    {"edgeWidth", Number, QT_TRANSLATE_NOOP("hexlens::Component", "Side margin"), "0"},
    {"edgeHeight", Number, QT_TRANSLATE_NOOP("hexlens::Component", "Top and bottom margin"), "0"},
    {"backgroundcolor", Colour, QT_TRANSLATE_NOOP("hexlens::Component", "Background"), "255,255,255"},
    {"allowMultiple", Flag, QT_TRANSLATE_NOOP("hexlens::Component", "Several boards"), "false"},
    {"color", Colour, QT_TRANSLATE_NOOP("hexlens::Component", "Selection colour"), "0,0,0"},
    {"thickness", Number, QT_TRANSLATE_NOOP("hexlens::Component", "Line width"), "3"},
    {"launch", Flag, QT_TRANSLATE_NOOP("hexlens::Component", "Opened by a button"), "false"},
    {"buttonName", Text, QT_TRANSLATE_NOOP("hexlens::Component", "Button text"), "#12495"},
    {"tooltip", Text, QT_TRANSLATE_NOOP("hexlens::Component", "Tip")},
    {"icon", Image, QT_TRANSLATE_NOOP("hexlens::Component", "Icon"), "/images/map.gif"},
    {"hotkey", Key, QT_TRANSLATE_NOOP("hexlens::Component", "Key")},
    {"showKey", Key, QT_TRANSLATE_NOOP("hexlens::Component", "Key to show")},
    {"hideKey", Key, QT_TRANSLATE_NOOP("hexlens::Component", "Key to hide")},
    {"onlyReportChangedLocation", Flag, QT_TRANSLATE_NOOP("hexlens::Component", "Report only new places"),
     "false"},
    {"moveWithinFormat", Format, QT_TRANSLATE_NOOP("hexlens::Component", "Report of a move"), "#24485"},
    {"moveToFormat", Format, QT_TRANSLATE_NOOP("hexlens::Component", "Report of an arrival"), "#24485"},
    {"createFormat", Format, QT_TRANSLATE_NOOP("hexlens::Component", "Report of a new piece"), "#46838"},
    {"changeFormat", Format, QT_TRANSLATE_NOOP("hexlens::Component", "Report of a change"), "$message$"},
    {"moveKey", Key, QT_TRANSLATE_NOOP("hexlens::Component", "Key sent after a move")},
});

constexpr auto mapSubFolderRows = std::to_array<AttributeRow>({
    {"name", Text, QT_TRANSLATE_NOOP("hexlens::Component", "Name")},
    {"desc", Text, QT_TRANSLATE_NOOP("hexlens::Component", "Description")},
});

constexpr auto losThreadRows = std::to_array<AttributeRow>({
    {"threadName", Text, QT_TRANSLATE_NOOP("hexlens::Component", "Name"), "#23229"},
    {"label", Format, QT_TRANSLATE_NOOP("hexlens::Component", "Button text"), "#23229"},
    {"tooltip", Text, QT_TRANSLATE_NOOP("hexlens::Component", "Tip"), "#14811"},
    {"iconName", Image, QT_TRANSLATE_NOOP("hexlens::Component", "Icon"), "/images/thread.gif"},
    {"hotkey", Key, QT_TRANSLATE_NOOP("hexlens::Component", "Key")},
    {"report", Format, QT_TRANSLATE_NOOP("hexlens::Component", "Report"), "#61720"},
    {"persistence", Text, QT_TRANSLATE_NOOP("hexlens::Component", "Stays on the map"), "Ctrl-Click & Drag",
     "Ctrl-Click & Drag|Never|Always"},
    {"persistentIconName", Image, QT_TRANSLATE_NOOP("hexlens::Component", "Icon while it stays")},
    {"global", Text, QT_TRANSLATE_NOOP("hexlens::Component", "Others see it"), "Always",
     "When Persisting|Never|Always"},
    {"snapStart", Flag, QT_TRANSLATE_NOOP("hexlens::Component", "Snap the start"), "false"},
    {"snapEnd", Flag, QT_TRANSLATE_NOOP("hexlens::Component", "Snap the end"), "false"},
    {"drawRange", Flag, QT_TRANSLATE_NOOP("hexlens::Component", "Show the range"), "false"},
    {"scale", Number, QT_TRANSLATE_NOOP("hexlens::Component", "Scale"), "0"},
    {"round", Text, QT_TRANSLATE_NOOP("hexlens::Component", "Rounding"), "Nearest whole number",
     "Up|Down|Nearest whole number"},
    {"hideCounters", Flag, QT_TRANSLATE_NOOP("hexlens::Component", "Hide the pieces"), "false"},
    {"hideOpacity", Number, QT_TRANSLATE_NOOP("hexlens::Component", "Opacity"), "0"},
    {"losThickness", Number, QT_TRANSLATE_NOOP("hexlens::Component", "Line width"), "1"},
    {"threadColor", Colour, QT_TRANSLATE_NOOP("hexlens::Component", "Colour")},
    {"rangeFg", Colour, QT_TRANSLATE_NOOP("hexlens::Component", "Text colour"), "255,255,255"},
    {"rangeBg", Colour, QT_TRANSLATE_NOOP("hexlens::Component", "Text background"), "0,0,0"},
});

constexpr auto gateRows = std::to_array<AttributeRow>({
    {"canDisable", Flag, QT_TRANSLATE_NOOP("hexlens::Component", "Can be disabled"), "false"},
    {"propertyGate", Text, QT_TRANSLATE_NOOP("hexlens::Component", "Disabled by property")},
    {"hideWhenDisabled", Flag, QT_TRANSLATE_NOOP("hexlens::Component", "Hidden while disabled"), "false"},
    {"disabledIcon", Image, QT_TRANSLATE_NOOP("hexlens::Component", "Icon while disabled")},
});

constexpr auto toolbarMenuRows = std::to_array<AttributeRow>({
    {"description", Text, QT_TRANSLATE_NOOP("hexlens::Component", "Description"), "#34425"},
    {"text", Format, QT_TRANSLATE_NOOP("hexlens::Component", "Button text"), "#34425"},
    {"tooltip", Text, QT_TRANSLATE_NOOP("hexlens::Component", "Tip"), "#22549"},
    {"icon", Image, QT_TRANSLATE_NOOP("hexlens::Component", "Icon")},
    {"hotkey", Key, QT_TRANSLATE_NOOP("hexlens::Component", "Key")},
    {"menuItems", List, QT_TRANSLATE_NOOP("hexlens::Component", "Buttons")},
});

constexpr auto multiActionButtonRows = std::to_array<AttributeRow>({
    {"description", Text, QT_TRANSLATE_NOOP("hexlens::Component", "Description"), "#34425"},
    {"text", Format, QT_TRANSLATE_NOOP("hexlens::Component", "Button text"), "#13665"},
    {"tooltip", Text, QT_TRANSLATE_NOOP("hexlens::Component", "Tip"), "#13665"},
    {"icon", Image, QT_TRANSLATE_NOOP("hexlens::Component", "Icon")},
    {"hotkey", Key, QT_TRANSLATE_NOOP("hexlens::Component", "Key")},
    {"menuItems", List, QT_TRANSLATE_NOOP("hexlens::Component", "Buttons")},
});

constexpr auto doActionButtonRows = std::to_array<AttributeRow>({
    {"name", Text, QT_TRANSLATE_NOOP("hexlens::Component", "Name"), "#29534"},
    {"text", Format, QT_TRANSLATE_NOOP("hexlens::Component", "Button text"), "#29534"},
    {"tooltip", Text, QT_TRANSLATE_NOOP("hexlens::Component", "Tip"), "#29534"},
    {"icon", Image, QT_TRANSLATE_NOOP("hexlens::Component", "Icon")},
    {"hotkey", Key, QT_TRANSLATE_NOOP("hexlens::Component", "Key")},
    {"doReport", Flag, QT_TRANSLATE_NOOP("hexlens::Component", "Reports"), "false"},
    {"reportFormat", Format, QT_TRANSLATE_NOOP("hexlens::Component", "Report")},
    {"doSound", Flag, QT_TRANSLATE_NOOP("hexlens::Component", "Plays a sound"), "false"},
    {"soundClip", Text, QT_TRANSLATE_NOOP("hexlens::Component", "Sound")},
    {"doHotkey", Flag, QT_TRANSLATE_NOOP("hexlens::Component", "Sends keys"), "false"},
    {"hotkeys", KeyList, QT_TRANSLATE_NOOP("hexlens::Component", "Sent keys")},
    {"doLoop", Flag, QT_TRANSLATE_NOOP("hexlens::Component", "Repeats"), "false"},
    {"loopType", Text, QT_TRANSLATE_NOOP("hexlens::Component", "Kind of repetition"), "counted",
     "counted|until|while"},
    {"loopCount", Format, QT_TRANSLATE_NOOP("hexlens::Component", "Repetitions"), "1"},
    {"whileExpression", Filter, QT_TRANSLATE_NOOP("hexlens::Component", "Repeat while")},
    {"untilExpression", Filter, QT_TRANSLATE_NOOP("hexlens::Component", "Repeat until")},
    {"preLoopKey", Key, QT_TRANSLATE_NOOP("hexlens::Component", "Key before")},
    {"postLoopKey", Key, QT_TRANSLATE_NOOP("hexlens::Component", "Key after")},
    {"index", Flag, QT_TRANSLATE_NOOP("hexlens::Component", "Counts the rounds"), "false"},
    {"indexProperty", Text, QT_TRANSLATE_NOOP("hexlens::Component", "Counting property")},
    {"indexStart", Number, QT_TRANSLATE_NOOP("hexlens::Component", "First value"), "1"},
    {"indexStep", Number, QT_TRANSLATE_NOOP("hexlens::Component", "Step"), "1"},
});

constexpr auto counterDetailViewerRows = std::to_array<AttributeRow>({
    {"version", Text, QT_TRANSLATE_NOOP("hexlens::Component", "Version"), "4"},
    {"description", Text, QT_TRANSLATE_NOOP("hexlens::Component", "Description")},
    {"delay", Number, QT_TRANSLATE_NOOP("hexlens::Component", "Delay in ms"), "700"},
    {"hotkey", Key, QT_TRANSLATE_NOOP("hexlens::Component", "Key"), "32,130"},
    {"bgColor", Colour, QT_TRANSLATE_NOOP("hexlens::Component", "Background")},
    {"fgColor", Colour, QT_TRANSLATE_NOOP("hexlens::Component", "Text colour"), "0,0,0"},
    {"borderColor", Colour, QT_TRANSLATE_NOOP("hexlens::Component", "Border colour"), "0,0,0"},
    {"minDisplayPieces", Number, QT_TRANSLATE_NOOP("hexlens::Component", "Fewest pieces"), "2"},
    {"zoomlevel", Real, QT_TRANSLATE_NOOP("hexlens::Component", "Always below this zoom"), "1.0"},
    {"centerAll", Flag, QT_TRANSLATE_NOOP("hexlens::Component", "Centre everything"), "false"},
    {"borderThickness", Number, QT_TRANSLATE_NOOP("hexlens::Component", "Line width"), "2"},
    {"borderInnerThickness", Number, QT_TRANSLATE_NOOP("hexlens::Component", "Inner line width"), "2"},
    {"showgraph", Flag, QT_TRANSLATE_NOOP("hexlens::Component", "Draw the pieces"), "true"},
    {"centerPiecesVertically", Flag, QT_TRANSLATE_NOOP("hexlens::Component", "Centre the pieces"), "false"},
    {"graphicsZoom", Real, QT_TRANSLATE_NOOP("hexlens::Component", "Zoom of the pieces"), "1.0"},
    {"showgraphsingle", Flag, QT_TRANSLATE_NOOP("hexlens::Component", "Draw a lone piece"), "false"},
    {"borderWidth", Number, QT_TRANSLATE_NOOP("hexlens::Component", "Border width"), "0"},
    {"verticalOffset", Number, QT_TRANSLATE_NOOP("hexlens::Component", "Vertical offset"), "0"},
    {"showtext", Flag, QT_TRANSLATE_NOOP("hexlens::Component", "Show text"), "false"},
    {"enableHTML", Flag, QT_TRANSLATE_NOOP("hexlens::Component", "Allow HTML"), "false"},
    {"centerText", Flag, QT_TRANSLATE_NOOP("hexlens::Component", "Centre the text"), "false"},
    {"stretchWidthSummary", Flag, QT_TRANSLATE_NOOP("hexlens::Component", "Widen for the summary"), "false"},
    {"stretchWidthPieces", Flag, QT_TRANSLATE_NOOP("hexlens::Component", "Widen for the pieces"), "false"},
    {"combineCounterSummary", Flag, QT_TRANSLATE_NOOP("hexlens::Component", "One text for all pieces"),
     "false"},
    {"onlyShowFirstSummary", Flag, QT_TRANSLATE_NOOP("hexlens::Component", "Only the first text"), "false"},
    {"extraTextPadding", Number, QT_TRANSLATE_NOOP("hexlens::Component", "Space around text"), "0"},
    {"verticalTopText", Number, QT_TRANSLATE_NOOP("hexlens::Component", "Space for the upper text"), "5"},
    {"verticalBottomText", Number, QT_TRANSLATE_NOOP("hexlens::Component", "Space for the lower text"), "10"},
    {"showtextsingle", Flag, QT_TRANSLATE_NOOP("hexlens::Component", "Text for a lone piece"), "false"},
    {"fontSize", Number, QT_TRANSLATE_NOOP("hexlens::Component", "Font size"), "9"},
    {"summaryReportFormat", Format, QT_TRANSLATE_NOOP("hexlens::Component", "Text above"), "$LocationName$"},
    {"counterReportFormat", Format, QT_TRANSLATE_NOOP("hexlens::Component", "Text for each piece")},
    {"emptyHexReportForma", Format, QT_TRANSLATE_NOOP("hexlens::Component", "Text for an empty place"),
     "$LocationName$"},
    {"display", Text, QT_TRANSLATE_NOOP("hexlens::Component", "Pieces shown"), "from top-most layer only",
     "from top-most layer only|from all layers|from listed layers only|from layers other than those listed"},
    {"layerList", List, QT_TRANSLATE_NOOP("hexlens::Component", "Layers")},
    {"propertyFilter", Filter, QT_TRANSLATE_NOOP("hexlens::Component", "Filter")},
    {"showTerrainBeneath", Text, QT_TRANSLATE_NOOP("hexlens::Component", "Show the terrain"), "never",
     "never|ifOne|always"},
    {"showTerrainSnappy", Flag, QT_TRANSLATE_NOOP("hexlens::Component", "Snap the terrain"), "true"},
    {"showTerrainWidth", Number, QT_TRANSLATE_NOOP("hexlens::Component", "Terrain's width"), "150"},
    {"showTerrainHeight", Number, QT_TRANSLATE_NOOP("hexlens::Component", "Terrain's height"), "150"},
    {"showTerrainZoom", Real, QT_TRANSLATE_NOOP("hexlens::Component", "Terrain's zoom"), "1.0"},
    {"showTerrainText", Format, QT_TRANSLATE_NOOP("hexlens::Component", "Terrain's text"), "$LocationName$"},
    {"showOnlyTopOfStack", Flag, QT_TRANSLATE_NOOP("hexlens::Component", "Only the top piece"), "false"},
    {"showNoStack", Flag, QT_TRANSLATE_NOOP("hexlens::Component", "Pieces that do not stack"), "false"},
    {"showMoveSelectde", Flag, QT_TRANSLATE_NOOP("hexlens::Component", "Pieces that move if selected"),
     "false"},
    {"showNonMovable", Flag, QT_TRANSLATE_NOOP("hexlens::Component", "Pieces that never move"), "false"},
    {"unrotatePieces", Flag, QT_TRANSLATE_NOOP("hexlens::Component", "Pieces upright"), "false"},
    {"showDeck", Flag, QT_TRANSLATE_NOOP("hexlens::Component", "Cards of decks"), "false"},
    {"showDeckMasked", Flag, QT_TRANSLATE_NOOP("hexlens::Component", "Masked cards"), "false"},
    {"showDeckDepth", Number, QT_TRANSLATE_NOOP("hexlens::Component", "Cards shown"), "1"},
    {"showOverlap", Flag, QT_TRANSLATE_NOOP("hexlens::Component", "Overlapping pieces"), "false"},
    {"stopAfterShowing", Flag, QT_TRANSLATE_NOOP("hexlens::Component", "Stop later pop-ups"), "false"},
});

constexpr auto drawPileRows = std::to_array<AttributeRow>({
    {"name", Text, QT_TRANSLATE_NOOP("hexlens::Component", "Name")},
    {"description", Text, QT_TRANSLATE_NOOP("hexlens::Component", "Description")},
    {"owningBoard", Text, QT_TRANSLATE_NOOP("hexlens::Component", "Board")},
    {"x", Number, QT_TRANSLATE_NOOP("hexlens::Component", "X"), "100"},
    {"y", Number, QT_TRANSLATE_NOOP("hexlens::Component", "Y"), "100"},
    {"width", Number, QT_TRANSLATE_NOOP("hexlens::Component", "Width"), "40"},
    {"height", Number, QT_TRANSLATE_NOOP("hexlens::Component", "Height"), "40"},
    {"allowMultiple", Flag, QT_TRANSLATE_NOOP("hexlens::Component", "Draw several"), "true"},
    {"drawMultipleMessage", Text, QT_TRANSLATE_NOOP("hexlens::Component", "Draw several: menu"), "#7494"},
    {"allowSelect", Flag, QT_TRANSLATE_NOOP("hexlens::Component", "Draw chosen cards"), "true"},
    {"drawSpecificMessage", Text, QT_TRANSLATE_NOOP("hexlens::Component", "Draw chosen cards: menu"),
     "#62395"},
    {"selectDisplayProperty", Format, QT_TRANSLATE_NOOP("hexlens::Component", "Text for each piece"),
     "$BasicName$"},
    {"selectSortProperty", Text, QT_TRANSLATE_NOOP("hexlens::Component", "Sort by")},
    {"faceDown", Text, QT_TRANSLATE_NOOP("hexlens::Component", "Face down"), "Always",
     "Always|Never|Via right-click Menu|MenuDefaultUp"},
    {"faceFlipHotkey", Key, QT_TRANSLATE_NOOP("hexlens::Component", "Flip: key")},
    {"faceUpMessage", Text, QT_TRANSLATE_NOOP("hexlens::Component", "Face up: menu"), "#9517"},
    {"faceUpHotkey", Key, QT_TRANSLATE_NOOP("hexlens::Component", "Face up: key")},
    {"faceUpReportFormat", Format, QT_TRANSLATE_NOOP("hexlens::Component", "Face up: report")},
    {"faceDownMessage", Text, QT_TRANSLATE_NOOP("hexlens::Component", "Face down: menu"), "#52575"},
    {"faceDownHotkey", Key, QT_TRANSLATE_NOOP("hexlens::Component", "Face down: key")},
    {"faceDownFormat", Format, QT_TRANSLATE_NOOP("hexlens::Component", "Face down: report")},
    {"drawFaceUp", Flag, QT_TRANSLATE_NOOP("hexlens::Component", "Drawn face up"), "false"},
    {"shuffle", Text, QT_TRANSLATE_NOOP("hexlens::Component", "Shuffle"), "Always",
     "Always|Never|Via right-click Menu"},
    {"shuffleCommand", Text, QT_TRANSLATE_NOOP("hexlens::Component", "Shuffle: menu"), "#14891"},
    {"shuffleFormat", Format, QT_TRANSLATE_NOOP("hexlens::Component", "Shuffle: report")},
    {"shuffleHotkey", Key, QT_TRANSLATE_NOOP("hexlens::Component", "Shuffle: key")},
    {"reversible", Flag, QT_TRANSLATE_NOOP("hexlens::Component", "Reversible"), "true"},
    {"reverseCommand", Text, QT_TRANSLATE_NOOP("hexlens::Component", "Reverse: menu"), "#22669"},
    {"reverseFormat", Format, QT_TRANSLATE_NOOP("hexlens::Component", "Reverse: report")},
    {"reverseHotkey", Key, QT_TRANSLATE_NOOP("hexlens::Component", "Reverse: key")},
    {"draw", Flag, QT_TRANSLATE_NOOP("hexlens::Component", "Outline when empty"), "false"},
    {"color", Colour, QT_TRANSLATE_NOOP("hexlens::Component", "Colour"), "0,0,0"},
    {"hotkeyOnEmpty", Flag, QT_TRANSLATE_NOOP("hexlens::Component", "Sends a key when empty"), "false"},
    {"emptyHotkey", Key, QT_TRANSLATE_NOOP("hexlens::Component", "Key when empty")},
    {"reshufflable", Flag, QT_TRANSLATE_NOOP("hexlens::Component", "Can be sent to a deck"), "false"},
    {"reshuffleCommand", Text, QT_TRANSLATE_NOOP("hexlens::Component", "Send: menu")},
    {"reshuffleMessage", Format, QT_TRANSLATE_NOOP("hexlens::Component", "Send: report")},
    {"reshuffleHotkey", Key, QT_TRANSLATE_NOOP("hexlens::Component", "Send: key")},
    {"reshuffleTarget", Text, QT_TRANSLATE_NOOP("hexlens::Component", "To deck")},
    {"canSave", Flag, QT_TRANSLATE_NOOP("hexlens::Component", "Can be saved"), "false"},
    {"saveMessage", Text, QT_TRANSLATE_NOOP("hexlens::Component", "Save: menu"), "#23756"},
    {"saveHotkey", Key, QT_TRANSLATE_NOOP("hexlens::Component", "Save: key")},
    {"saveReportFormat", Format, QT_TRANSLATE_NOOP("hexlens::Component", "Save: report"), "#27220"},
    {"loadMessage", Text, QT_TRANSLATE_NOOP("hexlens::Component", "Load: menu"), "#29575"},
    {"loadHotkey", Key, QT_TRANSLATE_NOOP("hexlens::Component", "Load: key")},
    {"loadReportFormat", Format, QT_TRANSLATE_NOOP("hexlens::Component", "Load: report"), "#2196"},
    {"maxStack", Number, QT_TRANSLATE_NOOP("hexlens::Component", "Cards shown"), "10"},
    {"expressionCounting", Flag, QT_TRANSLATE_NOOP("hexlens::Component", "Counts its cards"), "false"},
    {"countExpressions", List, QT_TRANSLATE_NOOP("hexlens::Component", "Counts")},
    {"restrictOption", Flag, QT_TRANSLATE_NOOP("hexlens::Component", "Only matching pieces"), "false"},
    {"restrictExpression", Filter, QT_TRANSLATE_NOOP("hexlens::Component", "Filter")},
    {"deckRestrictAccess", Flag, QT_TRANSLATE_NOOP("hexlens::Component", "Only for some sides"), "false"},
    {"deckOwners", List, QT_TRANSLATE_NOOP("hexlens::Component", "Sides")},
});

constexpr auto cardSlotRows = std::to_array<AttributeRow>({
    {"entryName", Text, QT_TRANSLATE_NOOP("hexlens::Component", "Name")},
});

constexpr auto deckGlobalKeyCommandRows = std::to_array<AttributeRow>({
    {"name", Text, QT_TRANSLATE_NOOP("hexlens::Component", "Name")},
    {"hotkey", Key, QT_TRANSLATE_NOOP("hexlens::Component", "Sent key")},
    {"target", Text, QT_TRANSLATE_NOOP("hexlens::Component", "Target"),
     "DECK|false|MAP|||||0|0||false|||EQUALS||"},
    {"filter", Filter, QT_TRANSLATE_NOOP("hexlens::Component", "Filter")},
    {"deckCount", Format, QT_TRANSLATE_NOOP("hexlens::Component", "Cards of each deck"), "-1"},
    {"reportFormat", Format, QT_TRANSLATE_NOOP("hexlens::Component", "Report")},
    {"reportSingle", Flag, QT_TRANSLATE_NOOP("hexlens::Component", "No reports from pieces"), "true"},
    {"suppressSounds", Flag, QT_TRANSLATE_NOOP("hexlens::Component", "No sounds from pieces"), "false"},
    {"parameters", List, QT_TRANSLATE_NOOP("hexlens::Component", "Parameters")},
});

constexpr auto deckSortKeyCommandRows = std::to_array<AttributeRow>({
    {"description", Text, QT_TRANSLATE_NOOP("hexlens::Component", "Description")},
    {"menuText", Text, QT_TRANSLATE_NOOP("hexlens::Component", "Menu")},
    {"hotkey", Key, QT_TRANSLATE_NOOP("hexlens::Component", "Key")},
    {"reportFormat", Format, QT_TRANSLATE_NOOP("hexlens::Component", "Report")},
    {"sortParameters", Text, QT_TRANSLATE_NOOP("hexlens::Component", "Sort by")},
});

constexpr auto deckSendKeyCommandRows = std::to_array<AttributeRow>({
    {"description", Text, QT_TRANSLATE_NOOP("hexlens::Component", "Description")},
    {"menuText", Text, QT_TRANSLATE_NOOP("hexlens::Component", "Menu")},
    {"hotkey", Key, QT_TRANSLATE_NOOP("hexlens::Component", "Key")},
    {"reportFormat", Format, QT_TRANSLATE_NOOP("hexlens::Component", "Report")},
    {"variableDeck", Flag, QT_TRANSLATE_NOOP("hexlens::Component", "Deck by formula"), "false"},
    {"targetDeck", Text, QT_TRANSLATE_NOOP("hexlens::Component", "To deck")},
    {"deckExpression", Format, QT_TRANSLATE_NOOP("hexlens::Component", "Formula for the deck"), "{}"},
    {"sendMatching", Flag, QT_TRANSLATE_NOOP("hexlens::Component", "Only matching pieces"), "false"},
    {"matchExpression", Format, QT_TRANSLATE_NOOP("hexlens::Component", "Filter"), "{}"},
    {"limitTotal", Flag, QT_TRANSLATE_NOOP("hexlens::Component", "Limits the cards"), "false"},
    {"limitExpression", Format, QT_TRANSLATE_NOOP("hexlens::Component", "Most cards"), "{}"},
    {"stop", Flag, QT_TRANSLATE_NOOP("hexlens::Component", "Stops at a card"), "false"},
    {"stopExpression", Format, QT_TRANSLATE_NOOP("hexlens::Component", "Stop at"), "{}"},
    {"stopAlso", Flag, QT_TRANSLATE_NOOP("hexlens::Component", "That card goes too"), "false"},
    {"applyOnMove", Flag, QT_TRANSLATE_NOOP("hexlens::Component", "Counts as a move"), "false"},
});

constexpr auto setupStackRows = std::to_array<AttributeRow>({
    {"name", Text, QT_TRANSLATE_NOOP("hexlens::Component", "Name")},
    {"owningBoard", Text, QT_TRANSLATE_NOOP("hexlens::Component", "Board")},
    {"useGridLocation", Flag, QT_TRANSLATE_NOOP("hexlens::Component", "Placed by name"), "false"},
    {"location", Text, QT_TRANSLATE_NOOP("hexlens::Component", "Place")},
    {"x", Number, QT_TRANSLATE_NOOP("hexlens::Component", "X"), "100"},
    {"y", Number, QT_TRANSLATE_NOOP("hexlens::Component", "Y"), "100"},
});

constexpr auto massKeyCommandRows = std::to_array<AttributeRow>({
    {"name", Text, QT_TRANSLATE_NOOP("hexlens::Component", "Name"), "#61878"},
    {"buttonText", Format, QT_TRANSLATE_NOOP("hexlens::Component", "Button text"), "#61878"},
    {"tooltip", Text, QT_TRANSLATE_NOOP("hexlens::Component", "Tip"), "#61878"},
    {"icon", Image, QT_TRANSLATE_NOOP("hexlens::Component", "Icon")},
    {"buttonHotkey", Key, QT_TRANSLATE_NOOP("hexlens::Component", "Key")},
    {"hotkey", Key, QT_TRANSLATE_NOOP("hexlens::Component", "Sent key")},
    {"singleMap", Flag, QT_TRANSLATE_NOOP("hexlens::Component", "This map only"), "true"},
    {"target", Text, QT_TRANSLATE_NOOP("hexlens::Component", "Target"),
     "MAP|false|MAP|||||0|0||false|||EQUALS||"},
    {"filter", Filter, QT_TRANSLATE_NOOP("hexlens::Component", "Filter")},
    {"deckCount", Format, QT_TRANSLATE_NOOP("hexlens::Component", "Cards of each deck"), "-1"},
    {"reportSingle", Flag, QT_TRANSLATE_NOOP("hexlens::Component", "No reports from pieces"), "false"},
    {"suppressSounds", Flag, QT_TRANSLATE_NOOP("hexlens::Component", "No sounds from pieces"), "false"},
    {"reportFormat", Format, QT_TRANSLATE_NOOP("hexlens::Component", "Report")},
    {"parameters", List, QT_TRANSLATE_NOOP("hexlens::Component", "Parameters")},
});

constexpr auto mapShaderRows = std::to_array<AttributeRow>({
    {"name", Text, QT_TRANSLATE_NOOP("hexlens::Component", "Name"), "#49256"},
    {"alwaysOn", Flag, QT_TRANSLATE_NOOP("hexlens::Component", "Always on"), "false"},
    {"startsOn", Flag, QT_TRANSLATE_NOOP("hexlens::Component", "On at the start"), "false"},
    {"buttonText", Text, QT_TRANSLATE_NOOP("hexlens::Component", "Button text"), "#45802"},
    {"tooltip", Text, QT_TRANSLATE_NOOP("hexlens::Component", "Tip"), "#45802"},
    {"icon", Image, QT_TRANSLATE_NOOP("hexlens::Component", "Icon")},
    {"addToMapToolbar", Flag, QT_TRANSLATE_NOOP("hexlens::Component", "On the map's toolbar"), "false"},
    {"hotkey", Key, QT_TRANSLATE_NOOP("hexlens::Component", "Key")},
    {"boards", Text, QT_TRANSLATE_NOOP("hexlens::Component", "All boards"), "Yes",
     "Yes|No, exclude Boards in list|No, only shade Boards in List"},
    {"boardList", List, QT_TRANSLATE_NOOP("hexlens::Component", "Boards")},
    {"type", Text, QT_TRANSLATE_NOOP("hexlens::Component", "Kind"), "Foreground", "Foreground|Background"},
    {"drawOver", Flag, QT_TRANSLATE_NOOP("hexlens::Component", "Over the pieces"), "false"},
    {"pattern", Text, QT_TRANSLATE_NOOP("hexlens::Component", "Pattern"), "25%",
     "25%|50%|75%|100% (Solid)|Custom Image"},
    {"color", Colour, QT_TRANSLATE_NOOP("hexlens::Component", "Colour"), "0,0,0"},
    {"image", Image, QT_TRANSLATE_NOOP("hexlens::Component", "Image")},
    {"scaleImage", Flag, QT_TRANSLATE_NOOP("hexlens::Component", "Grows with the zoom"), "false"},
    {"opacity", Number, QT_TRANSLATE_NOOP("hexlens::Component", "Opacity"), "100"},
    {"border", Flag, QT_TRANSLATE_NOOP("hexlens::Component", "Border"), "false"},
    {"borderColor", Colour, QT_TRANSLATE_NOOP("hexlens::Component", "Border colour"), "0,0,0"},
    {"borderWidth", Number, QT_TRANSLATE_NOOP("hexlens::Component", "Border width"), "1"},
    {"borderOpacity", Number, QT_TRANSLATE_NOOP("hexlens::Component", "Border's opacity"), "100"},
});

constexpr auto flareRows = std::to_array<AttributeRow>({
    {"flareName", Text, QT_TRANSLATE_NOOP("hexlens::Component", "Name"), "#49376"},
    {"description", Text, QT_TRANSLATE_NOOP("hexlens::Component", "Description")},
    {"flareKey", Text, QT_TRANSLATE_NOOP("hexlens::Component", "Held keys"), "keyAlt",
     "keyAlt|keyCtrl|keyAltShift|keyCtrlShift|keyCtrlAlt|keyCtrlAltShift"},
    {"circleSize", Number, QT_TRANSLATE_NOOP("hexlens::Component", "Size"), "100"},
    {"circleColor", Colour, QT_TRANSLATE_NOOP("hexlens::Component", "Colour"), "255,0,0"},
    {"circleScale", Flag, QT_TRANSLATE_NOOP("hexlens::Component", "Grows with the zoom"), "true"},
    {"flarePulses", Number, QT_TRANSLATE_NOOP("hexlens::Component", "Pulses"), "6"},
    {"flarePulsesPerSec", Number, QT_TRANSLATE_NOOP("hexlens::Component", "Pulses a second"), "3"},
    {"reportFormat", Format, QT_TRANSLATE_NOOP("hexlens::Component", "Report")},
});

constexpr auto globalMapRows = std::to_array<AttributeRow>({
    {"buttonText", Text, QT_TRANSLATE_NOOP("hexlens::Component", "Button text")},
    {"color", Colour, QT_TRANSLATE_NOOP("hexlens::Component", "Colour"), "0,0,0"},
    {"hotkey", Key, QT_TRANSLATE_NOOP("hexlens::Component", "Key"), "79,195"},
    {"scale", Real, QT_TRANSLATE_NOOP("hexlens::Component", "Scale"), "0.19444444"},
    {"tooltip", Text, QT_TRANSLATE_NOOP("hexlens::Component", "Tip"), "#18381"},
    {"icon", Image, QT_TRANSLATE_NOOP("hexlens::Component", "Icon")},
});

constexpr auto hidePiecesButtonRows = std::to_array<AttributeRow>({
    {"buttonText", Text, QT_TRANSLATE_NOOP("hexlens::Component", "Button text")},
    {"hotkey", Key, QT_TRANSLATE_NOOP("hexlens::Component", "Key")},
    {"tooltip", Text, QT_TRANSLATE_NOOP("hexlens::Component", "Tip"), "#36269"},
    {"icon", Image, QT_TRANSLATE_NOOP("hexlens::Component", "Icon")},
});

constexpr auto zoomerRows = std::to_array<AttributeRow>({
    {"zoomStart", Text, QT_TRANSLATE_NOOP("hexlens::Component", "First level, from the largest"), "3"},
    {"zoomLevels", List, QT_TRANSLATE_NOOP("hexlens::Component", "Zoom levels"),
     "0.2,0.25,0.333,0.4,0.5,0.555,0.625,0.75,1.0,1.25,1.6"},
    {"inTooltip", Text, QT_TRANSLATE_NOOP("hexlens::Component", "In: tip"), "#20474"},
    {"inButtonText", Text, QT_TRANSLATE_NOOP("hexlens::Component", "In: text")},
    {"inIconName", Image, QT_TRANSLATE_NOOP("hexlens::Component", "In: icon"), "/images/zoomIn.gif"},
    {"zoomInKey", Key, QT_TRANSLATE_NOOP("hexlens::Component", "In: key")},
    {"pickTooltip", Text, QT_TRANSLATE_NOOP("hexlens::Component", "Choose: tip"), "#39132"},
    {"pickButtonText", Text, QT_TRANSLATE_NOOP("hexlens::Component", "Choose: text")},
    {"pickIconName", Image, QT_TRANSLATE_NOOP("hexlens::Component", "Choose: icon"), "/images/zoom.png"},
    {"zoomPickKey", Key, QT_TRANSLATE_NOOP("hexlens::Component", "Choose: key")},
    {"outTooltip", Text, QT_TRANSLATE_NOOP("hexlens::Component", "Out: tip"), "#15009"},
    {"outButtonText", Text, QT_TRANSLATE_NOOP("hexlens::Component", "Out: text")},
    {"outIconName", Image, QT_TRANSLATE_NOOP("hexlens::Component", "Out: icon"), "/images/zoomOut.gif"},
    {"zoomOutKey", Key, QT_TRANSLATE_NOOP("hexlens::Component", "Out: key")},
});

constexpr auto highlightLastMovedRows = std::to_array<AttributeRow>({
    {"enabled", Flag, QT_TRANSLATE_NOOP("hexlens::Component", "On at the start"), "true"},
    {"color", Colour, QT_TRANSLATE_NOOP("hexlens::Component", "Colour"), "255,0,0"},
    {"thickness", Number, QT_TRANSLATE_NOOP("hexlens::Component", "Line width"), "2"},
});

constexpr auto layeredPieceCollectionRows = std::to_array<AttributeRow>({
    {"description", Text, QT_TRANSLATE_NOOP("hexlens::Component", "Description")},
    {"property", Text, QT_TRANSLATE_NOOP("hexlens::Component", "Property"), "Layer"},
    {"layerOrder", List, QT_TRANSLATE_NOOP("hexlens::Component", "Layers")},
});

constexpr auto layerControlRows = std::to_array<AttributeRow>({
    {"text", Format, QT_TRANSLATE_NOOP("hexlens::Component", "Button text"), "#49161"},
    {"tooltip", Text, QT_TRANSLATE_NOOP("hexlens::Component", "Tip"), "#49161"},
    {"icon", Image, QT_TRANSLATE_NOOP("hexlens::Component", "Icon")},
    {"hotkey", Key, QT_TRANSLATE_NOOP("hexlens::Component", "Key")},
    {"description", Text, QT_TRANSLATE_NOOP("hexlens::Component", "Description")},
    {"command", Text, QT_TRANSLATE_NOOP("hexlens::Component", "Kind"), "Reset All Layers",
     "Rotate Layer Order Up|Rotate Layer Order Down|Make Layer Active|Make Layer Inactive|Switch Layer "
     "between Active and Inactive|Reset All Layers"},
    {"skip", Flag, QT_TRANSLATE_NOOP("hexlens::Component", "Skip empty layers"), "true"},
    {"layers", List, QT_TRANSLATE_NOOP("hexlens::Component", "Layers")},
});

constexpr auto imageSaverRows = std::to_array<AttributeRow>({
    {"buttonText", Format, QT_TRANSLATE_NOOP("hexlens::Component", "Button text")},
    {"tooltip", Text, QT_TRANSLATE_NOOP("hexlens::Component", "Tip"), "#65015"},
    {"icon", Image, QT_TRANSLATE_NOOP("hexlens::Component", "Icon"), "/images/camera.gif"},
    {"hotkey", Key, QT_TRANSLATE_NOOP("hexlens::Component", "Key")},
});

constexpr auto textSaverRows = std::to_array<AttributeRow>({
    {"buttonText", Format, QT_TRANSLATE_NOOP("hexlens::Component", "Button text"), "#35185"},
    {"tooltip", Text, QT_TRANSLATE_NOOP("hexlens::Component", "Tip"), "#25787"},
    {"icon", Image, QT_TRANSLATE_NOOP("hexlens::Component", "Icon")},
    {"hotkey", Key, QT_TRANSLATE_NOOP("hexlens::Component", "Key")},
});

constexpr auto pieceRecentererRows = std::to_array<AttributeRow>({
    {"text", Format, QT_TRANSLATE_NOOP("hexlens::Component", "Button text"), "#29183"},
    {"tooltip", Text, QT_TRANSLATE_NOOP("hexlens::Component", "Tip"), "#29183"},
    {"icon", Image, QT_TRANSLATE_NOOP("hexlens::Component", "Icon"), "/images/recenter.gif"},
    {"hotkey", Key, QT_TRANSLATE_NOOP("hexlens::Component", "Key")},
});

constexpr auto moveCameraButtonRows = std::to_array<AttributeRow>({
    {"text", Format, QT_TRANSLATE_NOOP("hexlens::Component", "Button text"), "#40188"},
    {"tooltip", Text, QT_TRANSLATE_NOOP("hexlens::Component", "Tip"), "#52934"},
    {"icon", Image, QT_TRANSLATE_NOOP("hexlens::Component", "Icon"), "/images/recenter.gif"},
    {"hotkey", Key, QT_TRANSLATE_NOOP("hexlens::Component", "Key")},
    {"moveCameraMode", Text, QT_TRANSLATE_NOOP("hexlens::Component", "Kind"), "L", "G|L|Z|R|A|C|N"},
    {"boardName", Format, QT_TRANSLATE_NOOP("hexlens::Component", "Board")},
    {"zoneName", Format, QT_TRANSLATE_NOOP("hexlens::Component", "Zone")},
    {"regionName", Format, QT_TRANSLATE_NOOP("hexlens::Component", "Region")},
    {"gridLocation", Format, QT_TRANSLATE_NOOP("hexlens::Component", "Place")},
    {"xPos", Format, QT_TRANSLATE_NOOP("hexlens::Component", "X")},
    {"yPos", Format, QT_TRANSLATE_NOOP("hexlens::Component", "Y")},
    {"xOffset", Format, QT_TRANSLATE_NOOP("hexlens::Component", "Horizontal offset"), "0"},
    {"yOffset", Format, QT_TRANSLATE_NOOP("hexlens::Component", "Vertical offset"), "0"},
    {"propertyFilter", Filter, QT_TRANSLATE_NOOP("hexlens::Component", "Filter")},
    {"zoom", Format, QT_TRANSLATE_NOOP("hexlens::Component", "Zoom")},
});

constexpr auto boardPickerRows = std::to_array<AttributeRow>({
    {"addColumnText", Text, QT_TRANSLATE_NOOP("hexlens::Component", "Text for adding a column"), "#16036"},
    {"addRowText", Text, QT_TRANSLATE_NOOP("hexlens::Component", "Text for adding a row"), "#38027"},
    {"boardPrompt", Text, QT_TRANSLATE_NOOP("hexlens::Component", "Question"), "#16784"},
    {"slotHeight", Number, QT_TRANSLATE_NOOP("hexlens::Component", "Height"), "125"},
    {"slotScale", Real, QT_TRANSLATE_NOOP("hexlens::Component", "Scale"), "0.2"},
    {"slotWidth", Number, QT_TRANSLATE_NOOP("hexlens::Component", "Width"), "350"},
    {"title", Text, QT_TRANSLATE_NOOP("hexlens::Component", "Title"), "#39508"},
});

constexpr auto boardRows = std::to_array<AttributeRow>({
    {"name", Text, QT_TRANSLATE_NOOP("hexlens::Component", "Name")},
    {"image", Image, QT_TRANSLATE_NOOP("hexlens::Component", "Image")},
    {"reversible", Flag, QT_TRANSLATE_NOOP("hexlens::Component", "Reversible"), "false"},
    {"width", Number, QT_TRANSLATE_NOOP("hexlens::Component", "Width"), "500"},
    {"height", Number, QT_TRANSLATE_NOOP("hexlens::Component", "Height"), "500"},
    {"color", Colour, QT_TRANSLATE_NOOP("hexlens::Component", "Colour")},
});

constexpr auto hexGridRows = std::to_array<AttributeRow>({
    {"sideways", Flag, QT_TRANSLATE_NOOP("hexlens::Component", "Points up"), "false"},
    {"x0", Number, QT_TRANSLATE_NOOP("hexlens::Component", "First cell's x"), "0"},
    {"y0", Number, QT_TRANSLATE_NOOP("hexlens::Component", "First cell's y"), "32"},
    {"dy", Real, QT_TRANSLATE_NOOP("hexlens::Component", "Row spacing"), "64.0"},
    {"dx", Real, QT_TRANSLATE_NOOP("hexlens::Component", "Column spacing"), "55.42562584220407"},
    {"snapTo", Flag, QT_TRANSLATE_NOOP("hexlens::Component", "Pieces snap to it"), "true"},
    {"edgesLegal", Flag, QT_TRANSLATE_NOOP("hexlens::Component", "Also on sides"), "false"},
    {"cornersLegal", Flag, QT_TRANSLATE_NOOP("hexlens::Component", "Also on corners"), "false"},
    {"visible", Flag, QT_TRANSLATE_NOOP("hexlens::Component", "Drawn"), "false"},
    {"dotsVisible", Flag, QT_TRANSLATE_NOOP("hexlens::Component", "Centre dots"), "false"},
    {"color", Colour, QT_TRANSLATE_NOOP("hexlens::Component", "Colour"), "0,0,0"},
});

constexpr auto hexGridNumberingRows = std::to_array<AttributeRow>({
    {"first", Text, QT_TRANSLATE_NOOP("hexlens::Component", "Named first"), "H", "H|V"},
    {"sep", Text, QT_TRANSLATE_NOOP("hexlens::Component", "Separator")},
    {"hType", Text, QT_TRANSLATE_NOOP("hexlens::Component", "Columns as"), "N", "N|A"},
    {"hLeading", Number, QT_TRANSLATE_NOOP("hexlens::Component", "Columns' leading zeros"), "1"},
    {"hOff", Number, QT_TRANSLATE_NOOP("hexlens::Component", "First column"), "1"},
    {"hDescend", Flag, QT_TRANSLATE_NOOP("hexlens::Component", "Columns count down"), "false"},
    {"vType", Text, QT_TRANSLATE_NOOP("hexlens::Component", "Rows as"), "N", "N|A"},
    {"vLeading", Number, QT_TRANSLATE_NOOP("hexlens::Component", "Rows' leading zeros"), "1"},
    {"vOff", Number, QT_TRANSLATE_NOOP("hexlens::Component", "First row"), "1"},
    {"vDescend", Flag, QT_TRANSLATE_NOOP("hexlens::Component", "Rows count down"), "false"},
    {"locationFormat", Format, QT_TRANSLATE_NOOP("hexlens::Component", "Name of a place"), "$gridLocation$"},
    {"visible", Flag, QT_TRANSLATE_NOOP("hexlens::Component", "Drawn"), "false"},
    {"fontSize", Number, QT_TRANSLATE_NOOP("hexlens::Component", "Font size"), "9"},
    {"color", Colour, QT_TRANSLATE_NOOP("hexlens::Component", "Colour"), "0,0,0"},
    {"rotateText", Text, QT_TRANSLATE_NOOP("hexlens::Component", "Text's angle"), "0", "0|90|180|270"},
    {"hDrawOff", Number, QT_TRANSLATE_NOOP("hexlens::Component", "Horizontal offset"), "0"},
    {"vDrawOff", Number, QT_TRANSLATE_NOOP("hexlens::Component", "Vertical offset"), "0"},
    {"stagger", Flag, QT_TRANSLATE_NOOP("hexlens::Component", "Odd columns count higher"), "true"},
});

constexpr auto squareGridRows = std::to_array<AttributeRow>({
    {"x0", Number, QT_TRANSLATE_NOOP("hexlens::Component", "First cell's x"), "24"},
    {"y0", Number, QT_TRANSLATE_NOOP("hexlens::Component", "First cell's y"), "24"},
    {"dx", Real, QT_TRANSLATE_NOOP("hexlens::Component", "Column spacing"), "48.0"},
    {"dy", Real, QT_TRANSLATE_NOOP("hexlens::Component", "Row spacing"), "48.0"},
    {"range", Text, QT_TRANSLATE_NOOP("hexlens::Component", "Distance"), "Metric", "Metric|Manhattan"},
    {"snapTo", Flag, QT_TRANSLATE_NOOP("hexlens::Component", "Pieces snap to it"), "true"},
    {"edgesLegal", Flag, QT_TRANSLATE_NOOP("hexlens::Component", "Also on sides"), "false"},
    {"cornersLegal", Flag, QT_TRANSLATE_NOOP("hexlens::Component", "Also on corners"), "false"},
    {"visible", Flag, QT_TRANSLATE_NOOP("hexlens::Component", "Drawn"), "false"},
    {"dotsVisible", Flag, QT_TRANSLATE_NOOP("hexlens::Component", "Centre dots"), "false"},
    {"color", Colour, QT_TRANSLATE_NOOP("hexlens::Component", "Colour"), "0,0,0"},
});

constexpr auto squareGridNumberingRows = std::to_array<AttributeRow>({
    {"first", Text, QT_TRANSLATE_NOOP("hexlens::Component", "Named first"), "H", "H|V"},
    {"sep", Text, QT_TRANSLATE_NOOP("hexlens::Component", "Separator")},
    {"hType", Text, QT_TRANSLATE_NOOP("hexlens::Component", "Columns as"), "N", "N|A"},
    {"hLeading", Number, QT_TRANSLATE_NOOP("hexlens::Component", "Columns' leading zeros"), "1"},
    {"hOff", Number, QT_TRANSLATE_NOOP("hexlens::Component", "First column"), "1"},
    {"hDescend", Flag, QT_TRANSLATE_NOOP("hexlens::Component", "Columns count down"), "false"},
    {"vType", Text, QT_TRANSLATE_NOOP("hexlens::Component", "Rows as"), "N", "N|A"},
    {"vLeading", Number, QT_TRANSLATE_NOOP("hexlens::Component", "Rows' leading zeros"), "1"},
    {"vOff", Number, QT_TRANSLATE_NOOP("hexlens::Component", "First row"), "1"},
    {"vDescend", Flag, QT_TRANSLATE_NOOP("hexlens::Component", "Rows count down"), "false"},
    {"locationFormat", Format, QT_TRANSLATE_NOOP("hexlens::Component", "Name of a place"), "$gridLocation$"},
    {"visible", Flag, QT_TRANSLATE_NOOP("hexlens::Component", "Drawn"), "false"},
    {"fontSize", Number, QT_TRANSLATE_NOOP("hexlens::Component", "Font size"), "9"},
    {"color", Colour, QT_TRANSLATE_NOOP("hexlens::Component", "Colour"), "0,0,0"},
    {"rotateText", Text, QT_TRANSLATE_NOOP("hexlens::Component", "Text's angle"), "0", "0|90|180|270"},
    {"hDrawOff", Number, QT_TRANSLATE_NOOP("hexlens::Component", "Horizontal offset"), "0"},
    {"vDrawOff", Number, QT_TRANSLATE_NOOP("hexlens::Component", "Vertical offset"), "0"},
});

constexpr auto regionGridRows = std::to_array<AttributeRow>({
    {"snapto", Flag, QT_TRANSLATE_NOOP("hexlens::Component", "Pieces snap to it"), "true"},
    {"visible", Flag, QT_TRANSLATE_NOOP("hexlens::Component", "Drawn"), "false"},
    {"fontsize", Number, QT_TRANSLATE_NOOP("hexlens::Component", "Font size"), "9"},
});

constexpr auto regionRows = std::to_array<AttributeRow>({
    {"name", Text, QT_TRANSLATE_NOOP("hexlens::Component", "Name")},
    {"originx", Number, QT_TRANSLATE_NOOP("hexlens::Component", "X"), "0"},
    {"originy", Number, QT_TRANSLATE_NOOP("hexlens::Component", "Y"), "0"},
});

constexpr auto zoneRows = std::to_array<AttributeRow>({
    {"name", Text, QT_TRANSLATE_NOOP("hexlens::Component", "Name")},
    {"locationFormat", Format, QT_TRANSLATE_NOOP("hexlens::Component", "Name of a place"), "$name$"},
    {"path", Text, QT_TRANSLATE_NOOP("hexlens::Component", "Corners")},
    {"useParentGrid", Flag, QT_TRANSLATE_NOOP("hexlens::Component", "Uses the board's grid"), "false"},
    {"useHighlight", Flag, QT_TRANSLATE_NOOP("hexlens::Component", "Can be highlighted"), "false"},
    {"highlightProperty", Text, QT_TRANSLATE_NOOP("hexlens::Component", "Property")},
});

constexpr auto zonePropertyRows = std::to_array<AttributeRow>({
    {"name", Text, QT_TRANSLATE_NOOP("hexlens::Component", "Name")},
    {"initialValue", Text, QT_TRANSLATE_NOOP("hexlens::Component", "Initial value")},
    {"description", Text, QT_TRANSLATE_NOOP("hexlens::Component", "Description")},
    {"isNumeric", Flag, QT_TRANSLATE_NOOP("hexlens::Component", "Numbers only"), "false"},
    {"min", NumberOrBlank, QT_TRANSLATE_NOOP("hexlens::Component", "Least"), "null"},
    {"max", NumberOrBlank, QT_TRANSLATE_NOOP("hexlens::Component", "Most"), "null"},
    {"wrap", Flag, QT_TRANSLATE_NOOP("hexlens::Component", "Wraps around"), "false"},
});

constexpr auto zoneHighlightRows = std::to_array<AttributeRow>({
    {"name", Text, QT_TRANSLATE_NOOP("hexlens::Component", "Name")},
    {"color", Colour, QT_TRANSLATE_NOOP("hexlens::Component", "Colour")},
    {"coverage", Text, QT_TRANSLATE_NOOP("hexlens::Component", "Covers"), "Entire Zone",
     "Entire Zone|Zone Border"},
    {"width", Number, QT_TRANSLATE_NOOP("hexlens::Component", "Width"), "1"},
    {"style", Text, QT_TRANSLATE_NOOP("hexlens::Component", "Pattern"), "Plain",
     "Plain|Striped|Crosshatched|Tiled Image"},
    {"image", Image, QT_TRANSLATE_NOOP("hexlens::Component", "Image")},
    {"opacity", Number, QT_TRANSLATE_NOOP("hexlens::Component", "Opacity"), "100"},
});

constexpr auto stackMetricsRows = std::to_array<AttributeRow>({
    {"disabled", Flag, QT_TRANSLATE_NOOP("hexlens::Component", "No stacking"), "false"},
    {"exSepX", Number, QT_TRANSLATE_NOOP("hexlens::Component", "Spread: x step"), "6"},
    {"exSepY", Number, QT_TRANSLATE_NOOP("hexlens::Component", "Spread: y step"), "18"},
    {"unexSepX", Number, QT_TRANSLATE_NOOP("hexlens::Component", "Closed: x step"), "2"},
    {"unexSepY", Number, QT_TRANSLATE_NOOP("hexlens::Component", "Closed: y step"), "4"},
    {"color", Colour, QT_TRANSLATE_NOOP("hexlens::Component", "Colour")},
    {"top", Key, QT_TRANSLATE_NOOP("hexlens::Component", "Key to the top"), "38,0"},
    {"bottom", Key, QT_TRANSLATE_NOOP("hexlens::Component", "Key to the bottom"), "40,0"},
    {"up", Key, QT_TRANSLATE_NOOP("hexlens::Component", "Key up"), "39,0"},
    {"down", Key, QT_TRANSLATE_NOOP("hexlens::Component", "Key down"), "37,0"},
});

constexpr auto changePropertyButtonRows = std::to_array<AttributeRow>({
    {"desc", Text, QT_TRANSLATE_NOOP("hexlens::Component", "Description")},
    {"text", Format, QT_TRANSLATE_NOOP("hexlens::Component", "Button text"), "#36431"},
    {"tooltip", Text, QT_TRANSLATE_NOOP("hexlens::Component", "Tip"), "#36431"},
    {"icon", Image, QT_TRANSLATE_NOOP("hexlens::Component", "Icon")},
    {"hotkey", Key, QT_TRANSLATE_NOOP("hexlens::Component", "Key")},
    {"reportFormat", Format, QT_TRANSLATE_NOOP("hexlens::Component", "Report")},
    {"propChanger", Text, QT_TRANSLATE_NOOP("hexlens::Component", "Change"), "P,"},
});

constexpr auto selectionHighlighterRows = std::to_array<AttributeRow>({
    {"name", Text, QT_TRANSLATE_NOOP("hexlens::Component", "Name")},
    {"match", Filter, QT_TRANSLATE_NOOP("hexlens::Component", "Filter")},
    {"useImage", Flag, QT_TRANSLATE_NOOP("hexlens::Component", "Uses an image"), "false"},
    {"color", Colour, QT_TRANSLATE_NOOP("hexlens::Component", "Colour"), "255,0,0"},
    {"thickness", Number, QT_TRANSLATE_NOOP("hexlens::Component", "Line width"), "3"},
    {"image", Image, QT_TRANSLATE_NOOP("hexlens::Component", "Image")},
    {"xoffset", Number, QT_TRANSLATE_NOOP("hexlens::Component", "Horizontal offset"), "0"},
    {"yoffset", Number, QT_TRANSLATE_NOOP("hexlens::Component", "Vertical offset"), "0"},
});

constexpr auto globalTranslatableMessageRows = std::to_array<AttributeRow>({
    {"name", Text, QT_TRANSLATE_NOOP("hexlens::Component", "Name")},
    {"initialValue", Text, QT_TRANSLATE_NOOP("hexlens::Component", "Initial value")},
    {"description", Text, QT_TRANSLATE_NOOP("hexlens::Component", "Description")},
});

constexpr auto translationRows = std::to_array<AttributeRow>({
    {"locale", Text, QT_TRANSLATE_NOOP("hexlens::Component", "Language")},
});

constexpr auto browserPDFFileRows = std::to_array<AttributeRow>({
    {"title", Text, QT_TRANSLATE_NOOP("hexlens::Component", "Title"), "#65026"},
    {"pdfFile", Text, QT_TRANSLATE_NOOP("hexlens::Component", "File")},
});

constexpr auto browserHelpFileRows = std::to_array<AttributeRow>({
    {"title", Text, QT_TRANSLATE_NOOP("hexlens::Component", "Title")},
    {"startingPage", Text, QT_TRANSLATE_NOOP("hexlens::Component", "First page")},
});

constexpr auto helpFileRows = std::to_array<AttributeRow>({
    {"title", Text, QT_TRANSLATE_NOOP("hexlens::Component", "Title"), "#864"},
    {"fileName", Text, QT_TRANSLATE_NOOP("hexlens::Component", "File")},
});

constexpr auto aboutScreenRows = std::to_array<AttributeRow>({
    {"title", Text, QT_TRANSLATE_NOOP("hexlens::Component", "Title")},
    {"fileName", Image, QT_TRANSLATE_NOOP("hexlens::Component", "Image")},
});

constexpr auto tutorialRows = std::to_array<AttributeRow>({
    {"name", Text, QT_TRANSLATE_NOOP("hexlens::Component", "Name")},
    {"logfile", Text, QT_TRANSLATE_NOOP("hexlens::Component", "File")},
    {"launchOnStartup", Flag, QT_TRANSLATE_NOOP("hexlens::Component", "Offered at the start"), "false"},
    {"promptMessage", Text, QT_TRANSLATE_NOOP("hexlens::Component", "Question"), "#29013"},
    {"welcomeMessage", Text, QT_TRANSLATE_NOOP("hexlens::Component", "Greeting"), "#48955"},
});

constexpr auto playerRosterRows = std::to_array<AttributeRow>({
    {"description", Text, QT_TRANSLATE_NOOP("hexlens::Component", "Description")},
    {"sides", List, QT_TRANSLATE_NOOP("hexlens::Component", "Sides")},
    {"buttonText", Text, QT_TRANSLATE_NOOP("hexlens::Component", "Button text"), "#32378"},
    {"buttonToolTip", Text, QT_TRANSLATE_NOOP("hexlens::Component", "Tip"), "#41730"},
    {"buttonIcon", Image, QT_TRANSLATE_NOOP("hexlens::Component", "Icon")},
    {"buttonKeyStroke", Key, QT_TRANSLATE_NOOP("hexlens::Component", "Key")},
});

constexpr auto prototypeDefinitionRows = std::to_array<AttributeRow>({
    {"name", Text, QT_TRANSLATE_NOOP("hexlens::Component", "Name")},
    {"description", Text, QT_TRANSLATE_NOOP("hexlens::Component", "Description")},
});

constexpr auto pieceWindowRows = std::to_array<AttributeRow>({
    {"name", Text, QT_TRANSLATE_NOOP("hexlens::Component", "Name")},
    {"description", Text, QT_TRANSLATE_NOOP("hexlens::Component", "Description")},
    {"hidden", Flag, QT_TRANSLATE_NOOP("hexlens::Component", "Hidden"), "false"},
    {"text", Text, QT_TRANSLATE_NOOP("hexlens::Component", "Button text"), "#82"},
    {"tooltip", Text, QT_TRANSLATE_NOOP("hexlens::Component", "Tip"), "#"},
    {"icon", Image, QT_TRANSLATE_NOOP("hexlens::Component", "Icon")},
    {"hotkey", Key, QT_TRANSLATE_NOOP("hexlens::Component", "Key")},
    {"scale", Real, QT_TRANSLATE_NOOP("hexlens::Component", "Scale"), "1.0"},
    {"defaultWidth", Number, QT_TRANSLATE_NOOP("hexlens::Component", "Width"), "0"},
});

constexpr auto tabWidgetRows = std::to_array<AttributeRow>({
    {"entryName", Text, QT_TRANSLATE_NOOP("hexlens::Component", "Name")},
    {"description", Text, QT_TRANSLATE_NOOP("hexlens::Component", "Description")},
});

constexpr auto panelWidgetRows = std::to_array<AttributeRow>({
    {"entryName", Text, QT_TRANSLATE_NOOP("hexlens::Component", "Name")},
    {"description", Text, QT_TRANSLATE_NOOP("hexlens::Component", "Description")},
    {"fixed", Flag, QT_TRANSLATE_NOOP("hexlens::Component", "Fixed columns"), "false"},
    {"nColumns", Number, QT_TRANSLATE_NOOP("hexlens::Component", "Columns"), "3"},
    {"vert", Flag, QT_TRANSLATE_NOOP("hexlens::Component", "Vertical"), "false"},
    {"scale", Real, QT_TRANSLATE_NOOP("hexlens::Component", "Scale"), "1.0"},
});

constexpr auto listWidgetRows = std::to_array<AttributeRow>({
    {"entryName", Text, QT_TRANSLATE_NOOP("hexlens::Component", "Name")},
    {"description", Text, QT_TRANSLATE_NOOP("hexlens::Component", "Description")},
    {"scale", Real, QT_TRANSLATE_NOOP("hexlens::Component", "Scale"), "1.0"},
});

constexpr auto diceButtonRows = std::to_array<AttributeRow>({
    {"name", Text, QT_TRANSLATE_NOOP("hexlens::Component", "Name"), "2d6"},
    {"text", Format, QT_TRANSLATE_NOOP("hexlens::Component", "Button text"), "2d6"},
    {"tooltip", Text, QT_TRANSLATE_NOOP("hexlens::Component", "Tip"), "2d6"},
    {"icon", Image, QT_TRANSLATE_NOOP("hexlens::Component", "Icon"), "/images/die.gif"},
    {"hotkey", Key, QT_TRANSLATE_NOOP("hexlens::Component", "Key")},
    {"reportFormat", Format, QT_TRANSLATE_NOOP("hexlens::Component", "Report"), "#43097"},
    {"prompt", Flag, QT_TRANSLATE_NOOP("hexlens::Component", "Ask for values"), "false"},
    {"nDice", Number, QT_TRANSLATE_NOOP("hexlens::Component", "Dice"), "2"},
    {"lockDice", Flag, QT_TRANSLATE_NOOP("hexlens::Component", "Dice are fixed"), "false"},
    {"nSides", Number, QT_TRANSLATE_NOOP("hexlens::Component", "Faces"), "6"},
    {"lockSides", Flag, QT_TRANSLATE_NOOP("hexlens::Component", "Faces are fixed"), "false"},
    {"plus", Number, QT_TRANSLATE_NOOP("hexlens::Component", "Added to each die"), "0"},
    {"lockPlus", Flag, QT_TRANSLATE_NOOP("hexlens::Component", "That is fixed"), "false"},
    {"addToTotal", Number, QT_TRANSLATE_NOOP("hexlens::Component", "Added to the total"), "0"},
    {"lockAdd", Flag, QT_TRANSLATE_NOOP("hexlens::Component", "That is fixed too"), "false"},
    {"reportTotal", Flag, QT_TRANSLATE_NOOP("hexlens::Component", "Reports the total"), "false"},
    {"sortDice", Flag, QT_TRANSLATE_NOOP("hexlens::Component", "Sorted"), "false"},
    {"keepDice", Flag, QT_TRANSLATE_NOOP("hexlens::Component", "Keeps some dice"), "false"},
    {"keepOption", Text, QT_TRANSLATE_NOOP("hexlens::Component", "Dice kept"), ">", ">|<|=|s|l"},
    {"keepCount", Number, QT_TRANSLATE_NOOP("hexlens::Component", "Number for keeping"), "1"},
});

constexpr auto globalKeyCommandRows = std::to_array<AttributeRow>({
    {"name", Text, QT_TRANSLATE_NOOP("hexlens::Component", "Name"), "#61878"},
    {"buttonText", Format, QT_TRANSLATE_NOOP("hexlens::Component", "Button text"), "#61878"},
    {"tooltip", Text, QT_TRANSLATE_NOOP("hexlens::Component", "Tip"), "#61878"},
    {"icon", Image, QT_TRANSLATE_NOOP("hexlens::Component", "Icon")},
    {"buttonHotkey", Key, QT_TRANSLATE_NOOP("hexlens::Component", "Key")},
    {"hotkey", Key, QT_TRANSLATE_NOOP("hexlens::Component", "Sent key")},
    {"singleMap", Flag, QT_TRANSLATE_NOOP("hexlens::Component", "This map only"), "true"},
    {"target", Text, QT_TRANSLATE_NOOP("hexlens::Component", "Target"),
     "MODULE|false|MAP|||||0|0||false|||EQUALS||"},
    {"filter", Filter, QT_TRANSLATE_NOOP("hexlens::Component", "Filter")},
    {"deckCount", Format, QT_TRANSLATE_NOOP("hexlens::Component", "Cards of each deck"), "-1"},
    {"reportSingle", Flag, QT_TRANSLATE_NOOP("hexlens::Component", "No reports from pieces"), "false"},
    {"suppressSounds", Flag, QT_TRANSLATE_NOOP("hexlens::Component", "No sounds from pieces"), "false"},
    {"reportFormat", Format, QT_TRANSLATE_NOOP("hexlens::Component", "Report")},
    {"parameters", List, QT_TRANSLATE_NOOP("hexlens::Component", "Parameters")},
});

constexpr auto startupGlobalKeyCommandRows = std::to_array<AttributeRow>({
    {"whenToApply", Text, QT_TRANSLATE_NOOP("hexlens::Component", "When"), "everyLaunchOfSession",
     "firstLaunchOfSession|everyLaunchOfSession|startOfGameOnly|sideChange"},
    {"hotkeyOrKeyCommand", Text, QT_TRANSLATE_NOOP("hexlens::Component", "Sends"), "sendKeyCommand",
     "sendKeyCommand|sendHotkey"},
    {"globalHotkey", Key, QT_TRANSLATE_NOOP("hexlens::Component", "Sent key")},
    {"name", Text, QT_TRANSLATE_NOOP("hexlens::Component", "Name"), "#61878"},
    {"buttonText", Format, QT_TRANSLATE_NOOP("hexlens::Component", "Button text")},
    {"tooltip", Text, QT_TRANSLATE_NOOP("hexlens::Component", "Tip")},
    {"icon", Image, QT_TRANSLATE_NOOP("hexlens::Component", "Icon")},
    {"buttonHotkey", Key, QT_TRANSLATE_NOOP("hexlens::Component", "Key")},
    {"hotkey", Key, QT_TRANSLATE_NOOP("hexlens::Component", "Sent key")},
    {"singleMap", Flag, QT_TRANSLATE_NOOP("hexlens::Component", "This map only"), "true"},
    {"target", Text, QT_TRANSLATE_NOOP("hexlens::Component", "Target"),
     "MODULE|false|MAP|||||0|0||false|||EQUALS||"},
    {"filter", Filter, QT_TRANSLATE_NOOP("hexlens::Component", "Filter")},
    {"deckCount", Format, QT_TRANSLATE_NOOP("hexlens::Component", "Cards of each deck"), "-1"},
    {"reportSingle", Flag, QT_TRANSLATE_NOOP("hexlens::Component", "No reports from pieces"), "false"},
    {"suppressSounds", Flag, QT_TRANSLATE_NOOP("hexlens::Component", "No sounds from pieces"), "false"},
    {"reportFormat", Format, QT_TRANSLATE_NOOP("hexlens::Component", "Report")},
    {"parameters", List, QT_TRANSLATE_NOOP("hexlens::Component", "Parameters")},
});

constexpr auto inventoryRows = std::to_array<AttributeRow>({
    {"name", Text, QT_TRANSLATE_NOOP("hexlens::Component", "Name"), "#54802"},
    {"text", Format, QT_TRANSLATE_NOOP("hexlens::Component", "Button text"), "#54802"},
    {"tooltip", Text, QT_TRANSLATE_NOOP("hexlens::Component", "Tip"), "#64837"},
    {"icon", Image, QT_TRANSLATE_NOOP("hexlens::Component", "Icon"), "/images/inventory.gif"},
    {"hotkey", Key, QT_TRANSLATE_NOOP("hexlens::Component", "Key")},
    {"include", Filter, QT_TRANSLATE_NOOP("hexlens::Component", "Filter")},
    {"groupBy", List, QT_TRANSLATE_NOOP("hexlens::Component", "Group by")},
    {"nonLeafFormat", Format, QT_TRANSLATE_NOOP("hexlens::Component", "Text for each group"),
     "$PropertyValue$"},
    {"foldersOnly", Flag, QT_TRANSLATE_NOOP("hexlens::Component", "Groups only"), "false"},
    {"leafFormat", Format, QT_TRANSLATE_NOOP("hexlens::Component", "Text for each piece"), "$PieceName$"},
    {"sortPieces", Flag, QT_TRANSLATE_NOOP("hexlens::Component", "Sorted"), "true"},
    {"sortFormat", Format, QT_TRANSLATE_NOOP("hexlens::Component", "Sort by"), "$PieceName$"},
    {"sorting", Text, QT_TRANSLATE_NOOP("hexlens::Component", "Order"), "alpha",
     "alpha|length,alpha|numeric"},
    {"centerOnPiece", Flag, QT_TRANSLATE_NOOP("hexlens::Component", "Goes to a clicked piece"), "true"},
    {"forwardKeystroke", Flag, QT_TRANSLATE_NOOP("hexlens::Component", "Passes keys on"), "true"},
    {"showMenu", Flag, QT_TRANSLATE_NOOP("hexlens::Component", "Shows pieces' menus"), "true"},
    {"drawPieces", Flag, QT_TRANSLATE_NOOP("hexlens::Component", "Draw the pieces"), "true"},
    {"zoomOn", Flag, QT_TRANSLATE_NOOP("hexlens::Component", "Can be zoomed"), "false"},
    {"pieceZoom", Real, QT_TRANSLATE_NOOP("hexlens::Component", "Zoom of the pieces"), "0.25"},
    {"pieceZoom2", Real, QT_TRANSLATE_NOOP("hexlens::Component", "Second zoom"), "0.33"},
    {"pieceZoom3", Real, QT_TRANSLATE_NOOP("hexlens::Component", "Third zoom"), "0.4"},
    {"sides", List, QT_TRANSLATE_NOOP("hexlens::Component", "Sides")},
    {"launchFunction", Text, QT_TRANSLATE_NOOP("hexlens::Component", "When pressed again"), "functionHide",
     "functionHide|functionRefresh"},
    {"refreshHotkey", Key, QT_TRANSLATE_NOOP("hexlens::Component", "Key to refresh")},
});

constexpr auto randomTextButtonRows = std::to_array<AttributeRow>({
    {"name", Text, QT_TRANSLATE_NOOP("hexlens::Component", "Name"), "2d6"},
    {"text", Format, QT_TRANSLATE_NOOP("hexlens::Component", "Button text")},
    {"tooltip", Text, QT_TRANSLATE_NOOP("hexlens::Component", "Tip"), "2d6"},
    {"icon", Image, QT_TRANSLATE_NOOP("hexlens::Component", "Icon")},
    {"hotkey", Key, QT_TRANSLATE_NOOP("hexlens::Component", "Key")},
    {"reportFormat", Format, QT_TRANSLATE_NOOP("hexlens::Component", "Report"), "#43097"},
    {"prompt", Flag, QT_TRANSLATE_NOOP("hexlens::Component", "Ask for values"), "false"},
    {"nDice", Number, QT_TRANSLATE_NOOP("hexlens::Component", "Dice"), "2"},
    {"lockDice", Flag, QT_TRANSLATE_NOOP("hexlens::Component", "Dice are fixed"), "false"},
    {"lockSides", Flag, QT_TRANSLATE_NOOP("hexlens::Component", "Faces are fixed"), "false"},
    {"plus", Number, QT_TRANSLATE_NOOP("hexlens::Component", "Added to each die"), "0"},
    {"lockPlus", Flag, QT_TRANSLATE_NOOP("hexlens::Component", "That is fixed"), "false"},
    {"addToTotal", Number, QT_TRANSLATE_NOOP("hexlens::Component", "Added to the total"), "0"},
    {"lockAdd", Flag, QT_TRANSLATE_NOOP("hexlens::Component", "That is fixed too"), "false"},
    {"reportTotal", Flag, QT_TRANSLATE_NOOP("hexlens::Component", "Reports the total"), "false"},
    {"sortDice", Flag, QT_TRANSLATE_NOOP("hexlens::Component", "Sorted"), "false"},
    {"keepDice", Flag, QT_TRANSLATE_NOOP("hexlens::Component", "Keeps some dice"), "false"},
    {"keepOption", Text, QT_TRANSLATE_NOOP("hexlens::Component", "Dice kept"), ">", ">|<|=|s|l"},
    {"keepCount", Number, QT_TRANSLATE_NOOP("hexlens::Component", "Number for keeping"), "1"},
    {"faces", List, QT_TRANSLATE_NOOP("hexlens::Component", "Faces")},
    {"numeric", Flag, QT_TRANSLATE_NOOP("hexlens::Component", "Numbers only"), "false"},
});

constexpr auto specialDiceButtonRows = std::to_array<AttributeRow>({
    {"name", Text, QT_TRANSLATE_NOOP("hexlens::Component", "Name"), "#2453"},
    {"text", Format, QT_TRANSLATE_NOOP("hexlens::Component", "Button text"), "#2453"},
    {"tooltip", Text, QT_TRANSLATE_NOOP("hexlens::Component", "Tip"), "#2453"},
    {"icon", Image, QT_TRANSLATE_NOOP("hexlens::Component", "Icon"), "/images/die.gif"},
    {"hotkey", Key, QT_TRANSLATE_NOOP("hexlens::Component", "Key")},
    {"doReport", Flag, QT_TRANSLATE_NOOP("hexlens::Component", "Reports"), "false"},
    {"reportFormat", Format, QT_TRANSLATE_NOOP("hexlens::Component", "Report")},
    {"doSound", Flag, QT_TRANSLATE_NOOP("hexlens::Component", "Plays a sound"), "false"},
    {"soundClip", Text, QT_TRANSLATE_NOOP("hexlens::Component", "Sound")},
    {"doHotkey", Flag, QT_TRANSLATE_NOOP("hexlens::Component", "Sends keys"), "false"},
    {"hotkeys", KeyList, QT_TRANSLATE_NOOP("hexlens::Component", "Sent keys")},
    {"doLoop", Flag, QT_TRANSLATE_NOOP("hexlens::Component", "Repeats"), "false"},
    {"loopType", Text, QT_TRANSLATE_NOOP("hexlens::Component", "Kind of repetition"), "counted",
     "counted|until|while"},
    {"loopCount", Format, QT_TRANSLATE_NOOP("hexlens::Component", "Repetitions"), "1"},
    {"whileExpression", Filter, QT_TRANSLATE_NOOP("hexlens::Component", "Repeat while")},
    {"untilExpression", Filter, QT_TRANSLATE_NOOP("hexlens::Component", "Repeat until")},
    {"preLoopKey", Key, QT_TRANSLATE_NOOP("hexlens::Component", "Key before")},
    {"postLoopKey", Key, QT_TRANSLATE_NOOP("hexlens::Component", "Key after")},
    {"index", Flag, QT_TRANSLATE_NOOP("hexlens::Component", "Counts the rounds"), "false"},
    {"indexProperty", Text, QT_TRANSLATE_NOOP("hexlens::Component", "Counting property")},
    {"indexStart", Number, QT_TRANSLATE_NOOP("hexlens::Component", "First value"), "1"},
    {"indexStep", Number, QT_TRANSLATE_NOOP("hexlens::Component", "Step"), "1"},
    {"description", Text, QT_TRANSLATE_NOOP("hexlens::Component", "Description")},
    {"resultChatter", Flag, QT_TRANSLATE_NOOP("hexlens::Component", "Reports"), "true"},
    {"format", Format, QT_TRANSLATE_NOOP("hexlens::Component", "Report"), "#34522"},
    {"resultWindow", Flag, QT_TRANSLATE_NOOP("hexlens::Component", "Result in a window"), "false"},
    {"windowTitleResultFormat", Format, QT_TRANSLATE_NOOP("hexlens::Component", "Title"), "$name$"},
    {"resultButton", Flag, QT_TRANSLATE_NOOP("hexlens::Component", "Result on the button"), "false"},
    {"windowX", Number, QT_TRANSLATE_NOOP("hexlens::Component", "Width"), "0"},
    {"windowY", Number, QT_TRANSLATE_NOOP("hexlens::Component", "Height"), "0"},
    {"backgroundColor", Colour, QT_TRANSLATE_NOOP("hexlens::Component", "Background")},
});

constexpr auto specialDieRows = std::to_array<AttributeRow>({
    {"name", Text, QT_TRANSLATE_NOOP("hexlens::Component", "Name")},
    {"format", Format, QT_TRANSLATE_NOOP("hexlens::Component", "Report"), "$result$"},
});

constexpr auto specialDieFaceRows = std::to_array<AttributeRow>({
    {"text", Text, QT_TRANSLATE_NOOP("hexlens::Component", "Text")},
    {"value", Number, QT_TRANSLATE_NOOP("hexlens::Component", "Value"), "0"},
    {"icon", Image, QT_TRANSLATE_NOOP("hexlens::Component", "Icon")},
});

constexpr auto privateMapRows = std::to_array<AttributeRow>({
    {"side", List, QT_TRANSLATE_NOOP("hexlens::Component", "Sides")},
    {"visible", Flag, QT_TRANSLATE_NOOP("hexlens::Component", "Others may look"), "false"},
    {"useBoards", Text, QT_TRANSLATE_NOOP("hexlens::Component", "Boards of the map")},
});

constexpr auto handMetricsRows = std::to_array<AttributeRow>({
    {"disabled", Flag, QT_TRANSLATE_NOOP("hexlens::Component", "No stacking"), "false"},
    {"exSepX", Number, QT_TRANSLATE_NOOP("hexlens::Component", "Spread: x step"), "12"},
    {"exSepY", Number, QT_TRANSLATE_NOOP("hexlens::Component", "Spread: y step"), "0"},
    {"unexSepX", Number, QT_TRANSLATE_NOOP("hexlens::Component", "Closed: x step"), "12"},
    {"unexSepY", Number, QT_TRANSLATE_NOOP("hexlens::Component", "Closed: y step"), "0"},
    {"color", Colour, QT_TRANSLATE_NOOP("hexlens::Component", "Colour")},
    {"top", Key, QT_TRANSLATE_NOOP("hexlens::Component", "Key to the top"), "38,0"},
    {"bottom", Key, QT_TRANSLATE_NOOP("hexlens::Component", "Key to the bottom"), "40,0"},
    {"up", Key, QT_TRANSLATE_NOOP("hexlens::Component", "Key up"), "39,0"},
    {"down", Key, QT_TRANSLATE_NOOP("hexlens::Component", "Key down"), "37,0"},
});

constexpr auto predefinedSetupRows = std::to_array<AttributeRow>({
    {"name", Text, QT_TRANSLATE_NOOP("hexlens::Component", "Name")},
    {"description", Text, QT_TRANSLATE_NOOP("hexlens::Component", "Description")},
    {"isMenu", Flag, QT_TRANSLATE_NOOP("hexlens::Component", "Is a menu"), "false"},
    {"useFile", Flag, QT_TRANSLATE_NOOP("hexlens::Component", "Has a saved game"), "true"},
    {"file", Text, QT_TRANSLATE_NOOP("hexlens::Component", "File")},
});

constexpr auto chartWindowRows = std::to_array<AttributeRow>({
    {"name", Text, QT_TRANSLATE_NOOP("hexlens::Component", "Name"), "#24920"},
    {"description", Text, QT_TRANSLATE_NOOP("hexlens::Component", "Description")},
    {"text", Text, QT_TRANSLATE_NOOP("hexlens::Component", "Button text"), "#24920"},
    {"tooltip", Text, QT_TRANSLATE_NOOP("hexlens::Component", "Tip"), "#24920"},
    {"icon", Image, QT_TRANSLATE_NOOP("hexlens::Component", "Icon")},
    {"hotkey", Key, QT_TRANSLATE_NOOP("hexlens::Component", "Key")},
});

constexpr auto chartRows = std::to_array<AttributeRow>({
    {"chartName", Text, QT_TRANSLATE_NOOP("hexlens::Component", "Name")},
    {"description", Text, QT_TRANSLATE_NOOP("hexlens::Component", "Description")},
    {"fileName", Image, QT_TRANSLATE_NOOP("hexlens::Component", "Image")},
});

constexpr auto htmlChartRows = std::to_array<AttributeRow>({
    {"chartName", Text, QT_TRANSLATE_NOOP("hexlens::Component", "Name")},
    {"description", Text, QT_TRANSLATE_NOOP("hexlens::Component", "Description")},
    {"fileName", Text, QT_TRANSLATE_NOOP("hexlens::Component", "File")},
});

constexpr auto notesWindowRows = std::to_array<AttributeRow>({
    {"buttonText", Format, QT_TRANSLATE_NOOP("hexlens::Component", "Button text"), "#64952"},
    {"tooltip", Text, QT_TRANSLATE_NOOP("hexlens::Component", "Tip"), "#64952"},
    {"icon", Image, QT_TRANSLATE_NOOP("hexlens::Component", "Icon"), "/images/notes.gif"},
    {"hotkey", Key, QT_TRANSLATE_NOOP("hexlens::Component", "Key")},
    {"description", Text, QT_TRANSLATE_NOOP("hexlens::Component", "Description")},
});

constexpr auto turnTrackerRows = std::to_array<AttributeRow>({
    {"name", Text, QT_TRANSLATE_NOOP("hexlens::Component", "Name"), "#43853"},
    {"description", Text, QT_TRANSLATE_NOOP("hexlens::Component", "Description")},
    {"buttonText", Text, QT_TRANSLATE_NOOP("hexlens::Component", "Button text"), "#43853"},
    {"icon", Image, QT_TRANSLATE_NOOP("hexlens::Component", "Icon")},
    {"hotkey", Key, QT_TRANSLATE_NOOP("hexlens::Component", "Key")},
    {"nexthotkey", Key, QT_TRANSLATE_NOOP("hexlens::Component", "Key for next")},
    {"prevhotkey", Key, QT_TRANSLATE_NOOP("hexlens::Component", "Key for back")},
    {"turnFormat", Format, QT_TRANSLATE_NOOP("hexlens::Component", "Text of the turn"),
     "$level1$ $level2$ $level3$ $level4$"},
    {"reportFormat", Format, QT_TRANSLATE_NOOP("hexlens::Component", "Report"), "#18599"},
    {"tooltip", Text, QT_TRANSLATE_NOOP("hexlens::Component", "Tip")},
    {"lengthStyle", Text, QT_TRANSLATE_NOOP("hexlens::Component", "Kind of width"), "Maximum",
     "Variable|Fixed|Maximum"},
    {"length", Number, QT_TRANSLATE_NOOP("hexlens::Component", "Width"), "-1"},
    {"plusButtonSize", Number, QT_TRANSLATE_NOOP("hexlens::Component", "Size"), "22"},
    {"turnButtonHeight", Number, QT_TRANSLATE_NOOP("hexlens::Component", "Height"), "22"},
    {"fwdOnly", Flag, QT_TRANSLATE_NOOP("hexlens::Component", "Forwards only"), "false"},
});

constexpr auto counterTurnLevelRows = std::to_array<AttributeRow>({
    {"name", Text, QT_TRANSLATE_NOOP("hexlens::Component", "Name")},
    {"property", Text, QT_TRANSLATE_NOOP("hexlens::Component", "Property")},
    {"turnFormat", Format, QT_TRANSLATE_NOOP("hexlens::Component", "Text of the turn"), "$value$"},
    {"start", Number, QT_TRANSLATE_NOOP("hexlens::Component", "First value"), "1"},
    {"incr", Number, QT_TRANSLATE_NOOP("hexlens::Component", "Step"), "1"},
    {"loop", Flag, QT_TRANSLATE_NOOP("hexlens::Component", "Repeats"), "false"},
    {"loopLimit", Number, QT_TRANSLATE_NOOP("hexlens::Component", "Most"), "-1"},
});

constexpr auto listTurnLevelRows = std::to_array<AttributeRow>({
    {"name", Text, QT_TRANSLATE_NOOP("hexlens::Component", "Name")},
    {"property", Text, QT_TRANSLATE_NOOP("hexlens::Component", "Property")},
    {"turnFormat", Format, QT_TRANSLATE_NOOP("hexlens::Component", "Text of the turn"), "$value$"},
    {"list", List, QT_TRANSLATE_NOOP("hexlens::Component", "Values")},
    {"configList", Flag, QT_TRANSLATE_NOOP("hexlens::Component", "Players may skip items"), "false"},
    {"configFirst", Flag, QT_TRANSLATE_NOOP("hexlens::Component", "Players choose the first"), "false"},
    {"prompt", Text, QT_TRANSLATE_NOOP("hexlens::Component", "Question")},
});

constexpr auto turnGlobalHotkeyRows = std::to_array<AttributeRow>({
    {"name", Text, QT_TRANSLATE_NOOP("hexlens::Component", "Name")},
    {"hotkey", Key, QT_TRANSLATE_NOOP("hexlens::Component", "Key")},
    {"match", Filter, QT_TRANSLATE_NOOP("hexlens::Component", "Filter")},
    {"reportFormat", Format, QT_TRANSLATE_NOOP("hexlens::Component", "Report")},
});

constexpr auto chessClockControlRows = std::to_array<AttributeRow>({
    {"name", Text, QT_TRANSLATE_NOOP("hexlens::Component", "Name"), "#33945"},
    {"description", Text, QT_TRANSLATE_NOOP("hexlens::Component", "Description")},
    {"icon", Image, QT_TRANSLATE_NOOP("hexlens::Component", "Icon"), "chess_clock.png"},
    {"buttonText", Text, QT_TRANSLATE_NOOP("hexlens::Component", "Button text"), "#49689"},
    {"buttonTooltip", Text, QT_TRANSLATE_NOOP("hexlens::Component", "Tip"), "#54465"},
    {"showHotkey", Key, QT_TRANSLATE_NOOP("hexlens::Component", "Key to show")},
    {"nextHotkey", Key, QT_TRANSLATE_NOOP("hexlens::Component", "Key for next")},
    {"startOpponentHotkey", Key, QT_TRANSLATE_NOOP("hexlens::Component", "Key for the opponent's clock")},
    {"pauseHotkey", Key, QT_TRANSLATE_NOOP("hexlens::Component", "Key to stop")},
    {"showTenths", Text, QT_TRANSLATE_NOOP("hexlens::Component", "Tenths"), "Auto", "Always|Auto|Never"},
    {"showSeconds", Text, QT_TRANSLATE_NOOP("hexlens::Component", "Seconds"), "Auto", "Always|Auto|Never"},
    {"showHours", Text, QT_TRANSLATE_NOOP("hexlens::Component", "Hours"), "Auto", "Always|Auto|Never"},
    {"showDays", Text, QT_TRANSLATE_NOOP("hexlens::Component", "Days"), "Auto", "Always|Auto|Never"},
    {"allowReset", Flag, QT_TRANSLATE_NOOP("hexlens::Component", "Can be reset"), "false"},
});

constexpr auto chessClockRows = std::to_array<AttributeRow>({
    {"description", Text, QT_TRANSLATE_NOOP("hexlens::Component", "Description")},
    {"side", Text, QT_TRANSLATE_NOOP("hexlens::Component", "Side"), "#45964"},
    {"buttonText", Text, QT_TRANSLATE_NOOP("hexlens::Component", "Button text"), "#45964"},
    {"icon", Image, QT_TRANSLATE_NOOP("hexlens::Component", "Icon")},
    {"startHotkey", Key, QT_TRANSLATE_NOOP("hexlens::Component", "Key to start")},
    {"stopHotkey", Key, QT_TRANSLATE_NOOP("hexlens::Component", "Key to stop")},
    {"tickingBackgroundColor", Colour, QT_TRANSLATE_NOOP("hexlens::Component", "Background while running"),
     "255,255,0"},
    {"tickingFontColor", Colour, QT_TRANSLATE_NOOP("hexlens::Component", "Text colour while running"),
     "51,51,51"},
    {"tockingFontColor", Colour, QT_TRANSLATE_NOOP("hexlens::Component", "Second text colour"), "0,0,0"},
    {"tooltip", Text, QT_TRANSLATE_NOOP("hexlens::Component", "Tip")},
});

//: This context names the components of a module and their settings, in the Design workspace.
constexpr auto kinds = std::to_array<ComponentKind>({
    {"VASSAL.build.GameModule", QT_TRANSLATE_NOOP("hexlens::Component", "Module"), "", gameModuleRows},
    {"VASSAL.build.module.GlobalOptions", QT_TRANSLATE_NOOP("hexlens::Component", "Options"), "GameModule",
     globalOptionsRows},
    {"VASSAL.preferences.StringPreference", QT_TRANSLATE_NOOP("hexlens::Component", "Preference: line"),
     "GlobalOptions", stringPreferenceRows},
    {"VASSAL.preferences.TextPreference", QT_TRANSLATE_NOOP("hexlens::Component", "Preference: text"),
     "GlobalOptions", stringPreferenceRows},
    {"VASSAL.preferences.EnumPreference", QT_TRANSLATE_NOOP("hexlens::Component", "Preference: choice"),
     "GlobalOptions", enumPreferenceRows},
    {"VASSAL.preferences.IntegerPreference",
     QT_TRANSLATE_NOOP("hexlens::Component", "Preference: whole number"), "GlobalOptions",
     integerPreferenceRows},
    {"VASSAL.preferences.DoublePreference", QT_TRANSLATE_NOOP("hexlens::Component", "Preference: number"),
     "GlobalOptions", doublePreferenceRows},
    {"VASSAL.preferences.BooleanPreference", QT_TRANSLATE_NOOP("hexlens::Component", "Preference: yes or no"),
     "GlobalOptions", booleanPreferenceRows},
    {"VASSAL.build.module.Map", QT_TRANSLATE_NOOP("hexlens::Component", "Map"), "GameModule", mapRows},
    {"VASSAL.build.module.folder.MapSubFolder", QT_TRANSLATE_NOOP("hexlens::Component", "Folder"), "Map",
     mapSubFolderRows},
    {"VASSAL.build.module.map.LOS_Thread", QT_TRANSLATE_NOOP("hexlens::Component", "Ruler"), "Map",
     losThreadRows, gateRows},
    {"VASSAL.build.module.ToolbarMenu", QT_TRANSLATE_NOOP("hexlens::Component", "Menu of buttons"),
     "Map GameModule", toolbarMenuRows, gateRows},
    {"VASSAL.build.module.MultiActionButton",
     QT_TRANSLATE_NOOP("hexlens::Component", "Button that presses others"), "Map GameModule",
     multiActionButtonRows, gateRows},
    {"VASSAL.build.module.DoActionButton", QT_TRANSLATE_NOOP("hexlens::Component", "Action button"),
     "Map GameModule", doActionButtonRows, gateRows},
    {"VASSAL.build.module.map.CounterDetailViewer", QT_TRANSLATE_NOOP("hexlens::Component", "Stack pop-up"),
     "Map", counterDetailViewerRows},
    {"VASSAL.build.module.map.DrawPile", QT_TRANSLATE_NOOP("hexlens::Component", "Deck"), "Map",
     drawPileRows},
    {"VASSAL.build.module.folder.DeckSubFolder", QT_TRANSLATE_NOOP("hexlens::Component", "Folder"),
     "DrawPile", mapSubFolderRows},
    {"VASSAL.build.widget.CardSlot", QT_TRANSLATE_NOOP("hexlens::Component", "Card"), "DrawPile",
     cardSlotRows},
    {"VASSAL.build.module.map.DeckGlobalKeyCommand",
     QT_TRANSLATE_NOOP("hexlens::Component", "Key for many pieces"), "DrawPile", deckGlobalKeyCommandRows},
    {"VASSAL.build.module.map.deck.DeckSortKeyCommand",
     QT_TRANSLATE_NOOP("hexlens::Component", "Sorting command"), "DrawPile", deckSortKeyCommandRows},
    {"VASSAL.build.module.map.deck.DeckSendKeyCommand",
     QT_TRANSLATE_NOOP("hexlens::Component", "Sending command"), "DrawPile", deckSendKeyCommandRows},
    {"VASSAL.build.module.map.SetupStack", QT_TRANSLATE_NOOP("hexlens::Component", "At-start stack"), "Map",
     setupStackRows},
    {"VASSAL.build.widget.PieceSlot", QT_TRANSLATE_NOOP("hexlens::Component", "Piece"),
     "SetupStack ListWidget BoxWidget PanelWidget TabWidget", cardSlotRows},
    {"VASSAL.build.module.map.MassKeyCommand", QT_TRANSLATE_NOOP("hexlens::Component", "Key for many pieces"),
     "Map", massKeyCommandRows, gateRows},
    {"VASSAL.build.module.map.MapShader", QT_TRANSLATE_NOOP("hexlens::Component", "Shading"), "Map",
     mapShaderRows},
    {"VASSAL.build.module.map.Flare", QT_TRANSLATE_NOOP("hexlens::Component", "Flare"), "Map", flareRows},
    {"VASSAL.build.module.map.GlobalMap", QT_TRANSLATE_NOOP("hexlens::Component", "Overview"), "Map",
     globalMapRows},
    {"VASSAL.build.module.map.HidePiecesButton",
     QT_TRANSLATE_NOOP("hexlens::Component", "Button to hide pieces"), "Map", hidePiecesButtonRows},
    {"VASSAL.build.module.map.Zoomer", QT_TRANSLATE_NOOP("hexlens::Component", "Zoom"), "Map", zoomerRows},
    {"VASSAL.build.module.map.HighlightLastMoved",
     QT_TRANSLATE_NOOP("hexlens::Component", "Mark of the last move"), "Map", highlightLastMovedRows},
    {"VASSAL.build.module.map.LayeredPieceCollection",
     QT_TRANSLATE_NOOP("hexlens::Component", "Piece layers"), "Map", layeredPieceCollectionRows},
    {"VASSAL.build.module.map.LayerControl", QT_TRANSLATE_NOOP("hexlens::Component", "Layer button"),
     "LayeredPieceCollection", layerControlRows, gateRows},
    {"VASSAL.build.module.map.ImageSaver", QT_TRANSLATE_NOOP("hexlens::Component", "Picture button"), "Map",
     imageSaverRows, gateRows},
    {"VASSAL.build.module.map.TextSaver", QT_TRANSLATE_NOOP("hexlens::Component", "Text button"), "Map",
     textSaverRows, gateRows},
    {"VASSAL.build.module.map.PieceRecenterer",
     QT_TRANSLATE_NOOP("hexlens::Component", "Button to centre pieces"), "Map", pieceRecentererRows,
     gateRows},
    {"VASSAL.build.module.map.MoveCameraButton",
     QT_TRANSLATE_NOOP("hexlens::Component", "Button to move the view"), "Map", moveCameraButtonRows,
     gateRows},
    {"VASSAL.build.module.map.BoardPicker", QT_TRANSLATE_NOOP("hexlens::Component", "Boards"), "Map",
     boardPickerRows},
    {"VASSAL.build.module.map.boardPicker.Board", QT_TRANSLATE_NOOP("hexlens::Component", "Board"),
     "BoardPicker", boardRows},
    {"VASSAL.build.module.map.boardPicker.board.HexGrid", QT_TRANSLATE_NOOP("hexlens::Component", "Hex grid"),
     "Board Zone ZonedGrid", hexGridRows},
    {"VASSAL.build.module.map.boardPicker.board.mapgrid.HexGridNumbering",
     QT_TRANSLATE_NOOP("hexlens::Component", "Numbering"), "HexGrid", hexGridNumberingRows},
    {"VASSAL.build.module.map.boardPicker.board.SquareGrid",
     QT_TRANSLATE_NOOP("hexlens::Component", "Square grid"), "Board Zone ZonedGrid", squareGridRows},
    {"VASSAL.build.module.map.boardPicker.board.mapgrid.SquareGridNumbering",
     QT_TRANSLATE_NOOP("hexlens::Component", "Numbering"), "SquareGrid", squareGridNumberingRows},
    {"VASSAL.build.module.map.boardPicker.board.RegionGrid",
     QT_TRANSLATE_NOOP("hexlens::Component", "Regions"), "Board Zone ZonedGrid", regionGridRows},
    {"VASSAL.build.module.map.boardPicker.board.Region", QT_TRANSLATE_NOOP("hexlens::Component", "Region"),
     "RegionGrid", regionRows},
    {"VASSAL.build.module.map.boardPicker.board.ZonedGrid", QT_TRANSLATE_NOOP("hexlens::Component", "Zones"),
     "Board"},
    {"VASSAL.build.module.map.boardPicker.board.mapgrid.Zone",
     QT_TRANSLATE_NOOP("hexlens::Component", "Zone"), "ZonedGrid", zoneRows},
    {"VASSAL.build.module.properties.ZoneProperty", QT_TRANSLATE_NOOP("hexlens::Component", "Property"),
     "Zone", zonePropertyRows},
    {"VASSAL.build.module.map.boardPicker.board.mapgrid.ZonedGridHighlighter",
     QT_TRANSLATE_NOOP("hexlens::Component", "Highlights"), "ZonedGrid"},
    {"VASSAL.build.module.map.boardPicker.board.mapgrid.ZoneHighlight",
     QT_TRANSLATE_NOOP("hexlens::Component", "Highlight"), "ZonedGridHighlighter", zoneHighlightRows},
    {"VASSAL.build.module.map.StackMetrics", QT_TRANSLATE_NOOP("hexlens::Component", "Stacking"), "Map",
     stackMetricsRows},
    {"VASSAL.build.module.properties.GlobalProperties", QT_TRANSLATE_NOOP("hexlens::Component", "Properties"),
     "Map GameModule"},
    {"VASSAL.build.module.folder.GlobalPropertyFolder", QT_TRANSLATE_NOOP("hexlens::Component", "Folder"),
     "GlobalProperties", mapSubFolderRows},
    {"VASSAL.build.module.properties.GlobalProperty", QT_TRANSLATE_NOOP("hexlens::Component", "Property"),
     "GlobalProperties", zonePropertyRows},
    {"VASSAL.build.module.properties.ChangePropertyButton",
     QT_TRANSLATE_NOOP("hexlens::Component", "Button to change it"), "GlobalProperty",
     changePropertyButtonRows, gateRows},
    {"VASSAL.build.module.map.SelectionHighlighters", QT_TRANSLATE_NOOP("hexlens::Component", "Highlights"),
     "Map"},
    {"VASSAL.build.module.map.SelectionHighlighter", QT_TRANSLATE_NOOP("hexlens::Component", "Highlight"),
     "SelectionHighlighters", selectionHighlighterRows},
    {"VASSAL.build.module.properties.GlobalTranslatableMessages",
     QT_TRANSLATE_NOOP("hexlens::Component", "Messages"), "GameModule"},
    {"VASSAL.build.module.properties.GlobalTranslatableMessage",
     QT_TRANSLATE_NOOP("hexlens::Component", "Message"), "GlobalTranslatableMessages",
     globalTranslatableMessageRows},
    {"VASSAL.i18n.Language", QT_TRANSLATE_NOOP("hexlens::Component", "Translations"), "GameModule"},
    {"VASSAL.i18n.Translation", QT_TRANSLATE_NOOP("hexlens::Component", "Translation"), "", translationRows},
    {"VASSAL.build.module.Documentation", QT_TRANSLATE_NOOP("hexlens::Component", "Help"), "GameModule"},
    {"VASSAL.build.module.documentation.BrowserPDFFile", QT_TRANSLATE_NOOP("hexlens::Component", "PDF file"),
     "Documentation", browserPDFFileRows},
    {"VASSAL.build.module.documentation.BrowserHelpFile",
     QT_TRANSLATE_NOOP("hexlens::Component", "Help pages"), "", browserHelpFileRows},
    {"VASSAL.build.module.documentation.HelpFile", QT_TRANSLATE_NOOP("hexlens::Component", "Help file"),
     "Documentation", helpFileRows},
    {"VASSAL.build.module.documentation.AboutScreen",
     QT_TRANSLATE_NOOP("hexlens::Component", "Title picture"), "Documentation", aboutScreenRows},
    {"VASSAL.build.module.documentation.Tutorial", QT_TRANSLATE_NOOP("hexlens::Component", "Tutorial"),
     "Documentation", tutorialRows},
    {"VASSAL.build.module.PlayerRoster", QT_TRANSLATE_NOOP("hexlens::Component", "Sides"), "GameModule",
     playerRosterRows},
    {"VASSAL.build.module.PrototypesContainer", QT_TRANSLATE_NOOP("hexlens::Component", "Prototypes"),
     "GameModule"},
    {"VASSAL.build.module.folder.PrototypeFolder", QT_TRANSLATE_NOOP("hexlens::Component", "Folder"),
     "PrototypesContainer", mapSubFolderRows},
    {"VASSAL.build.module.PrototypeDefinition", QT_TRANSLATE_NOOP("hexlens::Component", "Prototype"),
     "PrototypesContainer", prototypeDefinitionRows},
    {"VASSAL.build.module.folder.ModuleSubFolder", QT_TRANSLATE_NOOP("hexlens::Component", "Folder"),
     "GameModule", mapSubFolderRows},
    {"VASSAL.build.module.PieceWindow", QT_TRANSLATE_NOOP("hexlens::Component", "Palette"), "GameModule",
     pieceWindowRows},
    {"VASSAL.build.widget.TabWidget", QT_TRANSLATE_NOOP("hexlens::Component", "Tabs"),
     "PieceWindow TabWidget PanelWidget BoxWidget ListWidget ChartWindow", tabWidgetRows},
    {"VASSAL.build.widget.PanelWidget", QT_TRANSLATE_NOOP("hexlens::Component", "Panel"),
     "TabWidget PanelWidget BoxWidget ListWidget PieceWindow ChartWindow", panelWidgetRows},
    {"VASSAL.build.widget.BoxWidget", QT_TRANSLATE_NOOP("hexlens::Component", "Drop-down list"),
     "PanelWidget BoxWidget ListWidget TabWidget PieceWindow ChartWindow", cardSlotRows},
    {"VASSAL.build.widget.ListWidget", QT_TRANSLATE_NOOP("hexlens::Component", "List"),
     "BoxWidget ListWidget PanelWidget TabWidget PieceWindow ChartWindow", listWidgetRows},
    {"VASSAL.build.module.DiceButton", QT_TRANSLATE_NOOP("hexlens::Component", "Dice"), "GameModule",
     diceButtonRows, gateRows},
    {"VASSAL.build.module.GlobalKeyCommand", QT_TRANSLATE_NOOP("hexlens::Component", "Key for many pieces"),
     "GameModule", globalKeyCommandRows, gateRows},
    {"VASSAL.build.module.StartupGlobalKeyCommand",
     QT_TRANSLATE_NOOP("hexlens::Component", "Key at the start"), "GameModule", startupGlobalKeyCommandRows,
     gateRows},
    {"VASSAL.build.module.Inventory", QT_TRANSLATE_NOOP("hexlens::Component", "Inventory"), "GameModule",
     inventoryRows, gateRows},
    {"VASSAL.build.module.RandomTextButton", QT_TRANSLATE_NOOP("hexlens::Component", "Random text"),
     "GameModule", randomTextButtonRows, gateRows},
    {"VASSAL.build.module.SpecialDiceButton", QT_TRANSLATE_NOOP("hexlens::Component", "Picture dice"),
     "GameModule", specialDiceButtonRows, gateRows},
    {"VASSAL.build.module.SpecialDie", QT_TRANSLATE_NOOP("hexlens::Component", "Die"), "SpecialDiceButton",
     specialDieRows},
    {"VASSAL.build.module.SpecialDieFace", QT_TRANSLATE_NOOP("hexlens::Component", "Face"), "SpecialDie",
     specialDieFaceRows},
    {"VASSAL.build.module.PrivateMap", QT_TRANSLATE_NOOP("hexlens::Component", "Private map"), "GameModule",
     mapRows, privateMapRows},
    {"VASSAL.build.module.PlayerHand", QT_TRANSLATE_NOOP("hexlens::Component", "Hand"), "GameModule", mapRows,
     privateMapRows},
    {"VASSAL.build.module.map.HandMetrics", QT_TRANSLATE_NOOP("hexlens::Component", "Stacking"), "",
     handMetricsRows},
    {"VASSAL.build.module.PredefinedSetup", QT_TRANSLATE_NOOP("hexlens::Component", "Set-up"),
     "GameModule PredefinedSetup", predefinedSetupRows},
    {"VASSAL.build.module.ChartWindow", QT_TRANSLATE_NOOP("hexlens::Component", "Charts"), "GameModule",
     chartWindowRows},
    {"VASSAL.build.widget.Chart", QT_TRANSLATE_NOOP("hexlens::Component", "Chart"),
     "ChartWindow TabWidget ListWidget BoxWidget PanelWidget", chartRows},
    {"VASSAL.build.widget.HtmlChart", QT_TRANSLATE_NOOP("hexlens::Component", "HTML chart"),
     "ChartWindow TabWidget ListWidget BoxWidget PanelWidget", htmlChartRows},
    {"VASSAL.build.widget.MapWidget", QT_TRANSLATE_NOOP("hexlens::Component", "Chart with a map"),
     "ChartWindow TabWidget ListWidget BoxWidget PanelWidget", tabWidgetRows},
    {"VASSAL.build.widget.WidgetMap", QT_TRANSLATE_NOOP("hexlens::Component", "Map"), "", mapRows},
    {"VASSAL.build.module.NotesWindow", QT_TRANSLATE_NOOP("hexlens::Component", "Notes"), "GameModule",
     notesWindowRows, gateRows},
    {"VASSAL.build.module.turn.TurnTracker", QT_TRANSLATE_NOOP("hexlens::Component", "Turn track"),
     "GameModule", turnTrackerRows},
    {"VASSAL.build.module.turn.CounterTurnLevel", QT_TRANSLATE_NOOP("hexlens::Component", "Counted turns"),
     "TurnTracker CounterTurnLevel ListTurnLevel", counterTurnLevelRows},
    {"VASSAL.build.module.turn.ListTurnLevel", QT_TRANSLATE_NOOP("hexlens::Component", "Named turns"),
     "CounterTurnLevel ListTurnLevel TurnTracker", listTurnLevelRows},
    {"VASSAL.build.module.turn.TurnGlobalHotkey",
     QT_TRANSLATE_NOOP("hexlens::Component", "Key at a new turn"), "TurnTracker", turnGlobalHotkeyRows},
    {"VASSAL.build.module.ChessClockControl", QT_TRANSLATE_NOOP("hexlens::Component", "Chess clocks"),
     "GameModule", chessClockControlRows},
    {"VASSAL.build.module.chessclockcontrol.ChessClock",
     QT_TRANSLATE_NOOP("hexlens::Component", "Chess clock"), "ChessClockControl", chessClockRows},
});

} // namespace
} // namespace kind_table

std::span<const ComponentKind> componentKinds()
{
    return kind_table::kinds;
}

} // namespace hexlens
