#include "core/module/setup_site.h"

#include "core/codec/sequence.h"

namespace hexlens {
namespace {

/// The `DrawPile` attribute behind each field of a deck's type, and its default.
constexpr std::array<std::pair<const char*, const char*>, 49> deckAttributes{{
    {"draw", "false"},
    {"color", "0,0,0"},
    {"width", "40"},
    {"height", "40"},
    {"faceDown", "Always"},
    {"shuffle", "Always"},
    {"allowMultiple", "true"},
    {"allowSelect", "true"},
    {"reversible", "true"},
    {"reshuffleCommand", ""},
    {"reshuffleTarget", ""},
    {"reshuffleMessage", ""},
    {"name", ""},
    {"shuffleFormat", ""},
    {"reverseFormat", ""},
    {"faceDownFormat", ""},
    {"drawFaceUp", "false"},
    {"canSave", "false"},
    {"shuffleHotkey", ""},
    {"reshuffleHotkey", ""},
    {"maxStack", "10"},
    {"countExpressions", ""},
    {"expressionCounting", "false"},
    {"keyCommands", ""},
    {"hotkeyOnEmpty", "false"},
    {"emptyHotkey", ""},
    {"selectDisplayProperty", "$BasicName$"},
    {"selectSortProperty", ""},
    {"restrictOption", "false"},
    {"restrictExpression", ""},
    {"shuffleCommand", "Shuffle"},
    {"reverseCommand", "Reverse"},
    {"reverseHotkey", ""},
    {"drawMultipleMessage", "Draw multiple cards"},
    {"drawSpecificMessage", "Draw specific cards"},
    {"faceUpMessage", "Face up"},
    {"faceDownMessage", "Face down"},
    {"faceUpHotkey", ""},
    {"faceUpReportFormat", ""},
    {"faceFlipHotkey", ""},
    {"faceDownHotkey", ""},
    {"saveMessage", "Save Deck"},
    {"saveHotkey", ""},
    {"saveReportFormat", "Deck Saved"},
    {"loadMessage", "Load Deck"},
    {"loadHotkey", ""},
    {"loadReportFormat", "Deck Loaded"},
    {"deckRestrictAccess", "false"},
    {"deckOwners", ""},
}};

/// A deck keeps its key commands in its type.
QString deckKeyCommands(const Element& pile)
{
    QStringList commands;
    for (const Element* command : pile.members("DeckGlobalKeyCommand")) {
        QStringList fields;
        for (const char* attribute : {"name", "hotkey", "filter", "deckCount", "reportFormat", "name",
                                      "target", "reportSingle", "suppressSounds", "parameters"})
            fields.append(command->value(attribute));
        commands.append(joinSequence(fields, '|'));
    }
    return joinSequence(commands, ',');
}

QByteArray deckTypeOf(const Element& pile)
{
    QStringList fields;
    for (const auto& [attribute, fallback] : deckAttributes)
        fields.append(QLatin1StringView(attribute) == "keyCommands"_L1
                          ? deckKeyCommands(pile)
                          : pile.value(attribute, QLatin1StringView(fallback)));
    return "deck;" + joinSequence(fields, ';').toUtf8();
}

DeckMenuCommand::Send readDeckSend(const Element& element)
{
    const auto valueIf = [&](const char* flag, const char* attribute) {
        return element.flag(flag) ? std::optional(element.value(attribute)) : std::nullopt;
    };
    const bool isDeckFormula = element.flag("variableDeck");
    return {.deck = element.value(isDeckFormula ? "deckExpression" : "targetDeck"),
            .isDeckFormula = isDeckFormula,
            .appliesMoveKey = element.flag("applyOnMove"),
            .limit = valueIf("limitTotal", "limitExpression"),
            .onlyIf = valueIf("sendMatching", "matchExpression"),
            .stopsAt = valueIf("stop", "stopExpression"),
            .sendsStopper = element.flag("stopAlso")};
}

DeckMenuCommand::Sort readDeckSort(const Element& element)
{
    DeckMenuCommand::Sort rules;
    for (const QString& rule : splitList(element.value("sortParameters"))) {
        const QStringList fields = splitSequence(rule, '|');
        rules.append({fields[0], fields.value(1) == "true"_L1, fields.value(2) == "true"_L1});
    }
    return rules;
}

} // namespace

PieceSlot PieceSlot::read(const Element& element)
{
    return {element.componentName(), element.value("gpid"), element.text};
}

QList<PieceSlot> PieceSlot::allBelow(const Element& parent)
{
    QList<PieceSlot> found;
    for (const Element* element : parent.descendants()) {
        if (isPieceSlot(*element))
            found.append(read(*element));
    }
    return found;
}

Site Site::of(const Element& element)
{
    const QString board = element.value("owningBoard");
    return {element.value("name"),
            board == "<any>"_L1 ? QString() : board,
            {element.number("x"), element.number("y")},
            element.flag("useGridLocation") ? std::optional(element.value("location")) : std::nullopt};
}

std::optional<SetupSite> SetupSite::read(const Element& element)
{
    const bool isDeck = element.is("DrawPile");
    if (!isDeck && !element.is("SetupStack"))
        return std::nullopt;
    SetupSite setup{Site::of(element), {}, std::nullopt};
    for (const Element* slot : element.members()) {
        if (isPieceSlot(*slot))
            setup.pieces.append(PieceSlot::read(*slot));
    }
    if (isDeck)
        setup.deckType = deckTypeOf(element);
    return setup;
}

std::optional<DeckMenuCommand> DeckMenuCommand::read(const Element& element)
{
    const auto doing = [&](const auto& effect) {
        return DeckMenuCommand{element.value("menuText"), element.value("hotkey"),
                               element.value("reportFormat"), effect};
    };
    if (element.is("DeckSendKeyCommand"))
        return doing(readDeckSend(element));
    if (element.is("DeckSortKeyCommand"))
        return doing(readDeckSort(element));
    return std::nullopt;
}

} // namespace hexlens
