#include "core/play/draft.h"

#include "core/base/near_matches.h"
#include "core/game/state_writer.h"
#include "core/render/image_store.h"

#include <unordered_set>

namespace hexlens {
namespace {

Error pieceNotInView(const GameView& view, const PieceId& id)
{
    QStringList known;
    for (const Entity* piece : view.pieces())
        known.append(piece->id.text());
    return {Tr::tr("There is no piece \"%1\" in view.").arg(id.text()) + didYouMean(id.text(), known)};
}

/// The view has stand-ins for some pieces, which tell only that they exist.
Result<void> checkWithinReach(const GameView& view, const Entity& shown)
{
    if (shown.isDeck())
        return fail(Tr::tr("%1 is a deck. Only its cards can be edited.").arg(shown.id.text()));
    if (view.viewer().isReferee)
        return {};
    if (const Entity* deck = view.entities().containerOf(shown);
        deck && deck->isDeck() && shown.isOnlyCounted)
        return fail(
            Tr::tr("%1 lies face down in a deck. Name the deck to draw its top card.").arg(shown.id.text()));
    if (!view.entities().placeOf(shown).map)
        return fail(Tr::tr("%1 is on no map. Only the referee may edit it.").arg(shown.id.text()));
    return {};
}

} // namespace

Draft::Draft(const GameState& state, Viewpoint viewpoint, EditStyle style)
    : m_before(state),
      m_state(state),
      m_viewpoint(std::move(viewpoint)),
      m_style(std::move(style)),
      m_interpreter(state.module)
{
    if (!m_style.images)
        m_style.images = std::make_shared<ImageStore>(module().assets());
}

const GameView& Draft::view() const
{
    if (m_viewpoint == Viewpoint{})
        return observersView();
    return m_view ? *m_view : m_view.emplace(m_before, m_viewpoint);
}

const GameView& Draft::observersView() const
{
    return m_observersView ? *m_observersView : m_observersView.emplace(m_before, Viewpoint{});
}

QString Draft::editorName() const
{
    if (QString name = m_before.viewerFor(m_viewpoint.password).name; !name.isEmpty())
        return name;
    return m_viewpoint.isReferee ? u"Referee"_s : u"Observer"_s;
}

Result<QList<Handle>> Draft::find(const QList<PieceId>& ids) const
{
    QList<Handle> found;
    std::unordered_set<Handle> taken;
    for (const PieceId& id : ids) {
        const Entity* shown = view().entities().find(id);
        const bool isStack = shown != nullptr && shown->kind == Entity::Kind::Stack;
        if (!shown || (isStack && shown->members.isEmpty()))
            return fail(pieceNotInView(view(), id));
        TRY(checkWithinReach(view(), *shown));
        for (const Handle piece : isStack ? shown->members : QList{shown->handle}) {
            if (taken.insert(piece).second)
                found.append(piece);
        }
    }
    if (found.isEmpty())
        return fail(Tr::tr("No piece is named."));
    return found;
}

Result<QList<Handle>> Draft::findUnmasked(const QList<PieceId>& ids) const
{
    Result<QList<Handle>> found = find(ids);
    for (const Handle piece : found.value_or(QList<Handle>())) {
        if (view().entities()[piece].piece.isMasked)
            return fail(Tr::tr("%1 is masked from you.").arg(nameOf({piece})));
    }
    return found;
}

QString Draft::nameOf(const QList<Handle>& pieces) const
{
    if (pieces.size() != 1)
        //: In place of a piece's name, as in "Move 3 pieces"
        return Tr::tr("%n pieces", "selection", toInt(pieces.size()));
    const Entity* shown = view().entities().find(pieces.first());
    Evaluation evaluation;
    const QString name =
        shown ? PieceInPlay(view().asSeen(evaluation), *shown).name().simplified() : QString();
    //: In place of a piece's name, as in "Move a piece"
    return name.isEmpty() ? Tr::tr("a piece") : name;
}

bool Draft::isTrue(Handle piece, const QString& property) const
{
    const Viewer everything{.isReferee = true};
    Evaluation evaluation;
    return PieceInPlay({&m_state, &everything, &evaluation}, m_state.entities[piece]).text(property)
           == "true"_L1;
}

void Draft::run(const command::Command& command)
{
    m_hasActedOnChance = m_hasActedOnChance || m_edit.usesChance;
    m_interpreter.apply(m_state, {{m_edit.step.commands.emplaceBack(command::write(command))}});
}

int Draft::roll(int bound)
{
    m_hasActedOnChance = m_hasActedOnChance || bound > 1;
    return pickCard(bound);
}

int Draft::pickCard(int count)
{
    m_edit.usesChance = m_edit.usesChance || count > 1;
    return count > 1 ? m_style.chance(count) : 0;
}

void Draft::warn(const QString& message)
{
    if (!m_edit.warnings.contains(message))
        m_edit.warnings.append(message);
}

void Draft::select(const QList<Handle>& pieces)
{
    m_edit.selection = pieces;
    m_edit.selection->removeIf([this](Handle piece) { return !m_state.entities[piece].isRegistered; });
}

Result<Edit> Draft::finish(const QString& title)
{
    if (m_hasDamagedPiece)
        return fail(Tr::tr("The new piece cannot be added, since its traits are damaged."));
    // A file has no way to escape it: what follows would be read as a command of its own.
    for (const Slice& command : m_edit.step.commands) {
        if (m_edit.questions.isEmpty() && command.view().contains(commandSeparator))
            return fail(
                Tr::tr("The text holds an Escape character (U+001B), which VASSAL's files cannot store."));
    }
    // Without a step, the order could be given again and again until something happens.
    if (m_hasActedOnChance && !hasCommands() && m_edit.questions.isEmpty())
        report(u"%1 tries chance, and nothing happens"_s.arg(editorName()));
    Edit edit = m_edit;
    edit.title = title;
    if (!edit.questions.isEmpty())
        edit.step = m_hasActedOnChance ? traceOfChance() : Step{};
    return edit;
}

Edit Draft::stoppedBy(const Error& error) const
{
    return {.title = Tr::tr("An action that stopped"),
            .step = traceOfChance(),
            .usesChance = m_edit.usesChance,
            .drawsCard = m_edit.drawsCard,
            .failure = error};
}

Step Draft::traceOfChance() const
{
    Step trace = m_edit.step;
    trace.commands.removeIf([](const Slice& text) {
        const command::Command parsed = command::parseOrPassOver(text);
        return text.view().contains(commandSeparator)
               || (!std::holds_alternative<command::Chat>(parsed)
                   && !std::holds_alternative<command::ShowDice>(parsed));
    });
    trace.commands.append(Slice(command::write(
        reportOf(u"An action of %1 stops after a roll or a draw, and changes nothing"_s.arg(editorName())))));
    return trace;
}

void Draft::change(Handle piece, qsizetype trait, const QByteArray& state)
{
    change(piece, {{trait, state}});
}

void Draft::change(Handle piece, const QMap<qsizetype, QByteArray>& states)
{
    const Entity changed = entity(piece);
    const QList<QByteArray> old = presentStates(m_state, changed);
    QList<QByteArray> wanted = old;
    for (const auto& [trait, state] : states.asKeyValueRange())
        wanted[trait] = state;
    if (wanted == old)
        return;
    run(command::Change{changed.id, Slice(joinChain(wanted, m_style.form)),
                        Slice(joinChain(old, m_style.form))});
}

void Draft::move(Handle piece, const Place& to, std::optional<Handle> under)
{
    const auto mapOf = [&](const Place& place) {
        return place.map ? module().map(*place.map).name : QString(command::Move::noMap);
    };
    const Entity moving = entity(piece);
    const Place from = m_state.entities.placeOf(moving);
    const QList<Handle> pile = moving.container ? entity(*moving.container).members : QList<Handle>();
    const qsizetype index = pile.indexOf(piece);
    // Without a player, each reader's VASSAL would merge stacks as if that reader had moved.
    run(command::Move{.id = moving.id,
                      .map = mapOf(to),
                      .position = to.position,
                      .under = under ? std::optional(entity(*under).id) : std::nullopt,
                      .oldMap = mapOf(from),
                      .oldPosition = from.position,
                      .oldUnder = index > 0 ? std::optional(entity(pile[index - 1]).id) : std::nullopt,
                      .player = m_viewpoint.password.value_or(PlayerId())});
}

PieceId Draft::newId()
{
    const auto idAt = [this](qint64 offset) {
        return PieceId(QString::number(m_style.time.toMSecsSinceEpoch() + offset));
    };
    // Removed pieces count too, since an undo in VASSAL brings their ids back.
    const auto isTaken = [&](qint64 offset) { return m_state.entities.hasEverHad(idAt(offset)); };
    // All the orders of a list have one time, so the ids of thousands may have to be passed over.
    while (isTaken(m_idsTried)) {
        qint64 leap = 1;
        while (isTaken(m_idsTried + 2 * leap))
            leap *= 2;
        m_idsTried += leap;
    }
    return idAt(m_idsTried++);
}

void Draft::remove(Handle piece)
{
    run(command::Remove{m_state.entities[piece].id});
}

Handle Draft::add(Entity entity)
{
    entity.id = newId();
    run(addOf(m_state, entity, m_style.form));
    if (const Entity* added = m_state.entities.find(entity.id))
        return added->handle;
    // The planner gets a piece to go on with, and `finish` refuses the whole edit.
    m_hasDamagedPiece = true;
    entity.members.clear(); // they have not joined it
    return m_state.entities.add(std::move(entity));
}

void Draft::setGlobal(PropertyIndex index, const QString& value)
{
    const GlobalProperty& property = module().properties()[index];
    const QString holder = property.map ? module().map(*property.map).statedName : u"Module"_s;
    if (const QString old = state().property(index); old != value)
        run(command::SetProperty{
            property.name, value, property.zone.isEmpty() ? holder : holder + u':' + property.zone, {}, old});
}

void Draft::report(const QString& text)
{
    run(reportOf(text));
}

command::Chat Draft::reportOf(const QString& text) const
{
    const QString line = u' ' + text.simplified().remove(QLatin1Char(commandSeparator));
    // Whether a report is HTML is up to the module or the reader, but one with a colour mark always is.
    const bool looksMarked = QStringView(u"|!?~`").contains((line.trimmed() + u' ').front());
    const bool isHtml = module().options().chatIsHtml;
    const QString escaped =
        QString(line).replace(u'&', "&amp;"_L1).replace(u'<', "&lt;"_L1).replace(u'>', "&gt;"_L1);
    return {(looksMarked || (!isHtml && escaped != line) ? "*|"_L1 : "*"_L1) + escaped};
}

} // namespace hexlens
