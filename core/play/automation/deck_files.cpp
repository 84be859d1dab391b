#include "core/codec/command_tree.h"
#include "core/codec/sequence.h"
#include "core/game/state_writer.h"
#include "core/piece/traits/basic.h"
#include "core/piece/traits/restrictions.h"
#include "core/piece/traits/secrets.h"
#include "core/play/automation/actions.h"
#include "core/play/automation/decks.h"
#include "core/play/automation/making.h"
#include "core/play/automation/menu_builder.h"
#include "core/play/piece_states.h"
#include "core/play/placing.h"

#include <ranges>

// Saving a deck's cards to a file, and loading them.
namespace hexlens {
namespace {

constexpr QByteArrayView deckFileStart = "DECK\t";

Result<Handle> deckWithFiles(Automation& play, const PieceId& id)
{
    Result<Handle> found = findMenuOwner(play.draft(), id);
    TRY(found);
    const Entity& deck = play.entity(*found);
    TRY(checkMayPlayOn(play, play.placeOf(*found)));
    if (!deck.isDeck() || !deck.piece.basic().fields().flag(field::deck.canSave)
        || !mayUseDeck(play.player(), deck))
        return fail(
            Tr::tr("The module does not let you save or load %1.").arg(play.draft().nameOf({*found})));
    return found;
}

/// Without its owners, whose ids are passwords, and without what it remembers of this game.
Piece cardForFile(const Piece& card)
{
    Piece plain = copyOf(card);
    for (qsizetype i = 0; i + 1 < plain.traitCount(); ++i) {
        if (plain.trait(i).as<Secrecy>())
            plain.states[i] = plain.trait(i).as<Mask>() ? "null;" : "null";
        else if (plain.trait(i).is(field::access))
            plain.states[i].clear();
    }
    const QString slot = card.stateFields(card.traitCount() - 1).text(field::basicState.slot);
    plain.states.last() = joinSequence(QStringList{u"null"_s, u"0"_s, u"0"_s, slot, u"0"_s}, ';').toUtf8();
    return plain;
}

Result<QList<Piece>> cardsInFile(Automation& play, const QByteArray& file)
{
    const Result<CommandNode> tree = CommandNode::parse(Slice(file));
    const QList<Slice> commands = tree ? tree->leaves() : QList<Slice>();
    if (commands.isEmpty() || !commands.first().view().startsWith(deckFileStart))
        return fail(Tr::tr("This file is not a saved deck."));
    QList<Piece> cards;
    for (const Slice& text : commands | std::views::drop(1)) {
        const command::Command parsed = command::parseOrPassOver(text);
        const auto* add = std::get_if<command::Add>(&parsed);
        const Result<Piece> card = add ? Piece::parse(add->type, add->state, play.pool()) : fail(QString());
        if (!card || !card->hasBasicPiece())
            return fail(Tr::tr("Card %1 of this saved deck is damaged.").arg(cards.size() + 1));
        cards.append(cardForFile(*card));
    }
    return cards;
}

void reportDeckFile(Automation& play, Handle deck, const FormatField& format, const QString& command)
{
    const Entity pile = play.entity(deck);
    play.report(play.wording({.map = pile.place.map}, pile.piece.basic().fields().text(format),
                             {{u"deckName"_s, deckName(pile)}, {u"commandName"_s, command}}));
}

} // namespace

Result<QString> perform(Automation& play, const action::SaveDeck& action)
{
    const Result<Handle> deck = deckWithFiles(play, action.deck);
    TRY(deck);
    QList<QByteArray> cards;
    for (const Handle card : play.entity(*deck).members)
        cards.append(command::write(
            addOf(play.state(), {.id = PieceId(u"null"_s), .piece = cardForFile(play.entity(card).piece)})));
    // The file tells which cards there are, as the module allows, but not which comes next.
    if (play.draft().view().entities()[*deck].isOrderHidden)
        std::ranges::sort(cards);
    play.draft().ownEffects().savedDeck =
        joinSequence(QList{deckFileStart.toByteArray()} + cards, commandSeparator);
    reportDeckFile(play, *deck, field::deck.saveReport, u"Save Deck"_s);
    return Tr::tr("Save %1").arg(play.draft().nameOf({*deck}));
}

Result<QString> perform(Automation& play, const action::LoadDeck& action)
{
    const Result<Handle> deck = deckWithFiles(play, action.deck);
    TRY(deck);
    const Result<QList<Piece>> cards = cardsInFile(play, action.file);
    TRY(cards);
    for (const Handle card : play.draft().entity(*deck).members)
        removePiece(play, card);
    for (const Piece& card : *cards) {
        if (play.mayGoOn())
            putOnDeck(play, createPiece(play, card), *deck, false);
    }
    reportDeckFile(play, *deck, field::deck.loadReport, u"Load Deck"_s);
    return Tr::tr("Load %1").arg(play.draft().nameOf({*deck}));
}

} // namespace hexlens
