#include "core/module/known_components.h"

#include <QSet>

namespace hexlens {
namespace {

/// Those that act, that hold others, or whose work the window does in its own way.
bool isFollowed(const Element& element)
{
    static const QStringList names =
        u"BrowserPDFFile ChessClock ChessClockControl CounterDetailViewer Inventory "
        "AboutScreen BasicCommandEncoder BasicModule Board BoardPicker BooleanPreference "
        u"BooleanScenarioProperty "
        "BoxWidget BrowserHelpFile CardSlot ChangePropertyButton Chart ChartWindow Chatter ColorManager "
        "ColorSwatch "
        "ConnectionWindow CounterTurnLevel DeckGlobalKeyCommand DeckSendKeyCommand DeckSortKeyCommand "
        "DeckSubFolder "
        "DiceButton DoActionButton Documentation DoublePreference DrawPile EnumPreference Flare FontManager "
        "FontStyle "
        "ForwardToChatter ForwardToKeyBuffer GameModule GamePieceImage GamePieceImageDefinitions "
        "GamePieceLayout "
        "GamePieceLayoutsContainer GlobalKeyCommand GlobalMap GlobalOptions GlobalProperties GlobalProperty "
        "GlobalPropertyFolder GlobalTranslatableMessage GlobalTranslatableMessages HandMetrics HelpFile "
        "HexGrid "
        "HexGridNumbering HidePiecesButton HighlightLastMoved HtmlChart ImageSaver IntegerPreference "
        "KeyBufferer "
        "KeyNamer LOS_Thread Language LayerControl LayeredPieceCollection ListScenarioProperty ListTurnLevel "
        "ListWidget Map MapCenterer MapShader MapSubFolder MapWidget MassKeyCommand MenuDisplayer "
        "ModuleSubFolder "
        "MultiActionButton NotesWindow NumberScenarioProperty ObliqueHexGridNumbering PanelWidget PieceMover "
        "PieceRecenterer PieceSlot PieceWindow PlayerHand PlayerRoster PredefinedSetup PrivateMap "
        "PrototypeDefinition "
        "PrototypeFolder PrototypesContainer RandomTextButton Region RegionGrid ScenarioPropertiesOptionTab "
        "Scroller "
        "SelectionHighlighter SelectionHighlighters SetupStack SpecialDiceButton SpecialDie SpecialDieFace "
        "SquareGrid "
        "SquareGridNumbering StackExpander StackMetrics StartupGlobalKeyCommand StringPreference "
        "StringScenarioProperty TabWidget TextPreference ToolbarMenu Translation TurnGlobalHotkey "
        "TurnTracker "
        "WidgetMap Zone ZoneHighlight ZoneProperty ZonedGrid ZonedGridHighlighter Zoomer"_s.split(u' ');
    static const QSet<QString> followed(names.begin(), names.end());
    return followed.contains(element.kind().toString());
}

/// Empty for a kind that has no sentence of its own.
QString whatIsLackingOf(const Element& element)
{
    if (element.is("InternetDiceButton") || element.is("DieManager"))
        return Tr::tr("The module's internet dice are rolled on this computer, and no mail is sent.");
    return {};
}

bool isCustomClass(const Element& element, const Assets& assets)
{
    const QString& name = element.className;
    if (name.startsWith("VASSAL."_L1))
        return assets.contains(QString(name).replace(u'.', u'/') + ".class"_L1);
    return name.contains(u'.') || (!isFollowed(element) && whatIsLackingOf(element).isEmpty());
}

/// All but the plain words, such as `entry`, by which a few components store their own settings.
void collectComponents(const Element& parent, QList<const Element*>& found)
{
    const bool readsOwnChildren =
        parent.is("PlayerRoster") || parent.is("GlobalOptions") || parent.kind().endsWith("BoardPicker"_L1)
        || (parent.className.contains(u'.') && !parent.className.startsWith("VASSAL."_L1));
    for (const Element& child : parent.children) {
        if (readsOwnChildren && !child.className.contains(u'.') && !isFollowed(child))
            continue;
        found.append(&child);
        collectComponents(child, found);
    }
}

QList<const Element*> componentsBelow(const Element& root)
{
    QList<const Element*> found;
    collectComponents(root, found);
    return found;
}

} // namespace

QStringList customClassesIn(const Element& root, const Assets& assets)
{
    QStringList classes;
    for (const Element* element : componentsBelow(root)) {
        if (isCustomClass(*element, assets))
            classes.append(element->className);
    }
    classes.removeDuplicates();
    return classes;
}

QStringList passedOverIn(const Element& root, const Assets& assets)
{
    QStringList sentences;
    for (const Element* element : componentsBelow(root)) {
        if (element->kind().endsWith("KeyCommand"_L1) && element->value("condition").startsWith("If "_L1))
            sentences.append(
                Tr::tr("The key command \"%1\" reaches pieces here whether their layer is on or off.")
                    .arg(element->value("name")));
        if (isFollowed(*element) || isCustomClass(*element, assets))
            continue;
        const QString lacking = whatIsLackingOf(*element);
        sentences.append(lacking.isEmpty()
                             ? Tr::tr("The module's component %1 does nothing here.").arg(element->kind())
                             : lacking);
    }
    sentences.removeDuplicates();
    return sentences;
}

} // namespace hexlens
