#include "core/play/automation/decks.h"

#include "core/base/java.h"
#include "core/codec/sequence.h"
#include "core/game/state_writer.h"
#include "core/piece/traits/basic.h"
#include "core/play/automation/broadcast.h"
#include "core/play/automation/buttons.h"
#include "core/play/automation/movement.h"
#include "core/play/linking.h"
#include "core/play/placing.h"

#include <ranges>

namespace hexlens {
namespace {

void shuffleCards(Draft& draft, QList<Handle>& cards, int (Draft::*choose)(int) = &Draft::roll)
{
    for (qsizetype i = cards.size() - 1; i > 0; --i)
        cards.swapItemsAt(i, (draft.*choose)(toInt(i + 1)));
}

/// Runs one deck's commands.
class Dealer {
public:
    Dealer(Automation& play, Handle deck) : m_play(&play), m_deck(deck), m_type(play.entity(deck).piece.type)
    {
    }

    const Fields& type() const { return m_type->traits().back()->fields(); }

    void shuffle() const
    {
        edit([&](Entity& deck) { shuffleCards(m_play->draft(), deck.members); });
        report(type().text(field::deck.shuffleReport), u"Shuffle"_s);
    }

    void reverse() const
    {
        edit([](Entity& deck) { std::ranges::reverse(deck.members); });
        report(type().text(field::deck.reverseReport), u"Reverse"_s);
    }

    void turn(bool isFaceDown) const
    {
        if (m_play->entity(m_deck).isFaceDown == isFaceDown)
            return;
        if (!isFaceDown)
            m_play->draft().noteDrawn();
        edit([&](Entity& deck) { deck.isFaceDown = isFaceDown; });
        report(type().text(isFaceDown ? field::deck.faceDownReport : field::deck.faceUpReport),
               isFaceDown ? u"Face down"_s : u"Face up"_s);
    }

    void sendAll() const
    {
        const std::optional<Handle> target = findTarget(type().text(field::deck.sendTarget));
        if (!target)
            return;
        report(type().text(field::deck.sendReport), type().text(field::deck.sendMenu));
        for (const QList<Handle> all = cards(); const Handle card : all | std::views::reverse)
            putOnDeck(*m_play, card, *target, false);
    }

    void run(const DeckMenuCommand& entry) const
    {
        if (const auto* sending = std::get_if<DeckMenuCommand::Send>(&entry.effect))
            sendSome(entry, *sending);
        else
            sort(entry, std::get<DeckMenuCommand::Sort>(entry.effect));
    }

    /// `fields` are the name, key, filter, count and report, and later the parameters.
    void sendKeyToCards(const QStringList& fields) const
    {
        constexpr qsizetype parametersField = 9;
        m_play->report(
            m_play->text(asker(), fields.value(4),
                         {{u"deckName"_s, type().text(field::deck.name)}, {u"commandName"_s, fields[0]}}));
        Broadcast{{.sender = asker(),
                   .filter = fields.value(2),
                   .deckCount = fields.value(3, u"0"_s),
                   .onlyDeck = m_deck},
                  Key::parse(fields.value(1)),
                  splitList(fields.value(parametersField)),
                  false,
                  false}
            .send(*m_play);
    }

private:
    Asker asker() const { return {.map = m_play->placeOf(m_deck).map}; }
    QList<Handle> cards() const { return m_play->entity(m_deck).members; }

    void edit(const std::function<void(Entity&)>& change) const
    {
        const Entity before = m_play->entity(m_deck);
        Entity after = before;
        change(after);
        const auto stateOf = [&](const Entity& deck) {
            return Slice(presentStates(m_play->state(), deck).first());
        };
        m_play->draft().run(command::Change{before.id, stateOf(after), stateOf(before)});
    }

    void report(const QString& format, const QString& command, Locals names = {}) const
    {
        names.insert({{u"deckName"_s, type().text(field::deck.name)}, {u"commandName"_s, command}});
        if (m_play->reportsChanges)
            m_play->report(m_play->wording(asker(), format, names));
    }

    std::optional<Handle> findTarget(const QString& name) const
    {
        const std::optional<Handle> target = deckNamed(m_play->state(), name);
        if (!target)
            m_play->complain(Tr::tr("The deck \"%1\" sends its cards to a deck that is not in the game.")
                                 .arg(type().text(field::deck.name)));
        return target;
    }

    void sendSome(const DeckMenuCommand& entry, const DeckMenuCommand::Send& sending) const
    {
        const QString name = sending.isDeckFormula ? m_play->text(asker(), sending.deck) : sending.deck;
        const std::optional<Handle> target = findTarget(name);
        if (!target)
            return;
        const QList<Handle> sent = cardsToSend(sending);
        for (const Handle card : sent)
            putOnDeck(*m_play, card, *target, sending.appliesMoveKey);
        report(entry.reportFormat, entry.text,
               {{u"sentCount"_s, QString::number(sent.size())}, {u"targetDeck"_s, name}});
    }

    void sort(const DeckMenuCommand& entry, const DeckMenuCommand::Sort& rules) const
    {
        QList<Handle> sorted = cards();
        for (const DeckMenuCommand::SortRule& rule : rules | std::views::reverse) {
            const auto rank = [&](Handle card) {
                const QString value = m_play->property(card, rule.property);
                return rule.isNumeric ? std::pair(java::parseInt(value).value_or(0), QString())
                                      : std::pair(0, value);
            };
            std::ranges::stable_sort(sorted, [&](Handle a, Handle b) {
                return rule.isDescending ? rank(b) < rank(a) : rank(a) < rank(b);
            });
        }
        edit([&](Entity& deck) { deck.members = sorted; });
        report(entry.reportFormat, entry.text);
    }

    QList<Handle> cardsToSend(const DeckMenuCommand::Send& sending) const
    {
        const int most = sending.limit ? m_play->number(asker(), *sending.limit) : 0;
        const auto isSo = [&](Handle card, const QString& test) {
            return m_play->text({card}, test) == "true"_L1;
        };
        const auto fits = [&](Handle card) { return !sending.onlyIf || isSo(card, *sending.onlyIf); };
        QList<Handle> sent;
        for (const Handle card : inDrawingOrder(*m_play, m_deck, cards(), fits, 1)) {
            if (!fits(card))
                continue;
            const bool isLast = sending.stopsAt && isSo(card, *sending.stopsAt);
            if (!isLast || sending.sendsStopper)
                sent.append(card);
            if (isLast || sent.size() == most)
                break;
        }
        return sent;
    }

    Automation* m_play;
    Handle m_deck;
    std::shared_ptr<const PieceType> m_type;
};

/// Those that the module gives the deck, which are not saved with it.
QList<DeckCommand> pileCommands(Automation& play, Handle deck)
{
    const Dealer dealer(play, deck);
    const std::optional<MapIndex> map = play.placeOf(deck).map;
    if (!map)
        return {};
    QList<DeckCommand> commands;
    for (const DeckMenuCommand& entry :
         play.module().map(*map).commandsOfDeck(dealer.type().text(field::deck.name)))
        commands.append({entry.text, Key::parse(entry.hotkey), [=] { dealer.run(entry); }});
    return commands;
}

} // namespace

QString deckName(const Entity& deck)
{
    return deck.piece.basic().as<Deck>()->name;
}

std::optional<Handle> deckNamed(const GameState& state, const QString& name)
{
    const auto find = [&](const QString& wanted, std::optional<MapIndex> map) -> std::optional<Handle> {
        for (const Entity* entity : state.entities.decks()) {
            if (entity->liesOnMap() && deckName(*entity) == wanted && (!map || entity->place.map == map))
                return entity->handle;
        }
        return std::nullopt;
    };
    if (const std::optional<Handle> named = find(name, std::nullopt))
        return named;
    // Old modules number their decks, as they do their maps.
    qsizetype number = name.startsWith("Deck"_L1) ? java::parseInt(name.sliced(4)).value_or(-1) : -1;
    for (const MapDefinition& map : state.module->maps()) {
        if (number >= 0 && number < map.deckSites.size())
            return find(map.deckSites[number].name, map.index);
        number -= map.deckSites.size();
    }
    return std::nullopt;
}

QList<Handle> inDrawingOrder(Automation& play, Handle deck, QList<Handle> cards,
                             const std::function<bool(Handle)>& isWanted, int mostTaken)
{
    std::ranges::reverse(cards);
    const auto wanted = alwaysShuffles(play.entity(deck)) ? std::ranges::count_if(cards, isWanted) : 0;
    // If all are taken and nothing happens, no other order would have done more.
    if (wanted > 1)
        shuffleCards(play.draft(), cards, mostTaken >= wanted ? &Draft::pickCard : &Draft::roll);
    return cards;
}

void putOnDeck(Automation& play, Handle piece, Handle deck, bool sendsMoveKey)
{
    if (play.entity(piece).container == deck || !play.entity(piece).isRegistered
        || !mayUseDeck(play.player(), play.entity(deck)))
        return;
    setMat(play.draft(), piece, std::nullopt);
    moveByTrait(play, piece, play.placeOf(deck), {false, false, sendsMoveKey});
}

void announceEmptyDecks(Automation& play)
{
    for (const Handle deck : std::exchange(play.emptiedDecks, {})) {
        const Entity emptied = play.entity(deck);
        if (const Fields& type = emptied.piece.basic().fields(); type.flag(field::deck.fireOnEmpty))
            play.nested([&] { return Tr::tr("The deck \"%1\"").arg(deckName(emptied)); },
                        [&] { fireHotkey(play, Key::parse(type.text(field::deck.emptyKey))); });
    }
}

QList<DeckCommand> deckCommands(Automation& play, Handle deck)
{
    const Dealer dealer(play, deck);
    const Fields& type = dealer.type();
    const auto menu = [&](bool isOffered, const TextField& entry, const QString& usual) {
        // An empty text keeps the command out of the menu. Only an old deck has none at all.
        const QString text = entry.spec.index < type.values().size() ? type.text(entry) : usual;
        return isOffered ? text : QString();
    };
    const auto key = [&](const KeyField& entry) { return Key::parse(type.text(entry)); };
    const bool isDown = play.entity(deck).isFaceDown;
    const bool mayTurn = type.text(field::deck.faceDown).contains("Menu"_L1);
    QList<DeckCommand> commands{
        {menu(type.text(field::deck.shuffle).contains("Menu"_L1), field::deck.shuffleMenu, u"Shuffle"_s),
         key(field::deck.shuffleKey), [=] { dealer.shuffle(); }},
        {type.text(field::deck.sendMenu), key(field::deck.sendKey), [=] { dealer.sendAll(); }},
        {isDown ? menu(mayTurn, field::deck.faceUpMenu, u"Face up"_s)
                : menu(mayTurn, field::deck.faceDownMenu, u"Face down"_s),
         key(field::deck.flipKey), [=] { dealer.turn(!isDown); }},
        {{}, key(field::deck.faceDownKey), [=] { dealer.turn(true); }},
        {{}, key(field::deck.faceUpKey), [=] { dealer.turn(false); }},
        {menu(type.flag(field::deck.reversible), field::deck.reverseMenu, u"Reverse"_s),
         key(field::deck.reverseKey), [=] { dealer.reverse(); }},
        {menu(type.flag(field::deck.drawMany), field::deck.drawManyMenu, u"Draw multiple cards"_s),
         {},
         {},
         MenuRow::Kind::DrawSeveral},
        {menu(type.flag(field::deck.drawSpecific), field::deck.drawSpecificMenu, u"Draw specific cards"_s),
         {},
         {},
         MenuRow::Kind::DrawChosen},
        {menu(type.flag(field::deck.canSave), field::deck.saveMenu, u"Save Deck"_s),
         {},
         {},
         MenuRow::Kind::SaveDeck},
        {menu(type.flag(field::deck.canSave), field::deck.loadMenu, u"Load Deck"_s),
         {},
         {},
         MenuRow::Kind::LoadDeck},
    };
    for (const QString& command : type.list(field::deck.keyCommands)) {
        const QStringList fields = splitSequence(command, '|');
        commands.append({fields[0], {}, [=] { dealer.sendKeyToCards(fields); }});
    }
    return commands + pileCommands(play, deck);
}

QList<std::pair<QString, Handle>> cardList(Automation& play, Handle deck)
{
    const Entity pile = play.entity(deck);
    const Fields& type = pile.piece.basic().fields();
    QList<std::tuple<QString, QString, Handle>> ranked;
    for (const Handle card : pile.members)
        ranked.append({play.property(card, type.text(field::deck.listSortProperty)),
                       play.text({card}, type.text(field::deck.listFormat)), card});
    std::ranges::sort(ranked);
    QList<std::pair<QString, Handle>> cards;
    for (const auto& [rank, text, card] : std::as_const(ranked))
        cards.append({text, card});
    return cards;
}

} // namespace hexlens
