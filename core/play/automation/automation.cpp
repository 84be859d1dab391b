#include "core/play/automation/automation.h"

#include "core/base/java.h"
#include "core/expr/dollar_text.h"
#include "core/game/state_writer.h"
#include "core/piece/traits/layer.h"
#include "core/play/automation/buttons.h"
#include "core/play/keys/trait_keys.h"
#include "core/play/piece_states.h"

#include <ranges>

namespace hexlens {
namespace {

class WithLocals final : public NestedScope {
public:
    WithLocals(const Scope& around, const Locals& locals) : m_outer(&around), m_locals(&locals) {}

    PropertyValue property(const QString& name) const override
    {
        const auto found = m_locals->constFind(name);
        return found == m_locals->cend() ? m_outer->property(name) : *found;
    }

protected:
    const Scope& outer() const override { return *m_outer; }

private:
    const Scope* m_outer;
    const Locals* m_locals;
};

} // namespace

Automation::Automation(Draft& draft, QStringList answers)
    : m_draft(&draft), m_pool(draft.module().traits()), m_answers(std::move(answers))
{
    reseat();
    m_evaluation.chance = [&draft](int bound) { return draft.roll(bound); };
}

Automation::~Automation() = default;

void Automation::reseat()
{
    m_player = state().viewerFor(m_draft->viewpoint().password);
    if (m_player.name.isEmpty())
        m_player.name = m_draft->editorName();
    m_player.preferences = m_draft->viewpoint().preferences;
    m_player.preferences.insert(m_draft->ownEffects().preferences);
}

QString Automation::global(PropertyIndex index) const
{
    const GlobalProperty& property = module().properties()[index];
    const QString value = state().property(index);
    return property.origin == GlobalProperty::Origin::Preference
               ? m_player.preferences.value(property.name, value)
               : value;
}

void Automation::setGlobal(PropertyIndex index, const QString& value)
{
    const GlobalProperty& property = module().properties()[index];
    if (property.origin != GlobalProperty::Origin::Preference) {
        m_draft->setGlobal(index, value);
    } else if (global(index) != value) {
        m_draft->ownEffects().preferences.insert(property.name, value);
        m_player.preferences.insert(property.name, value);
    }
}

QString Automation::publicName(const GameState& state, Handle piece)
{
    const Viewer outsider{.name = m_player.name, .preferences = m_player.preferences};
    return PieceInPlay({&state, &outsider, &m_evaluation}, state.entities[piece]).name();
}

template <typename Work>
auto Automation::inScopeOf(const Asker& asker, Work work)
{
    if (asker.piece)
        return work(read(*asker.piece));
    return work(GlobalScope(asSeen(), asker.map ? Place::anywhereOn(*asker.map) : Place{}));
}

QString Automation::evaluate(const Scope& scope, const QString& format, UnknownName unknown)
{
    if (format.isEmpty())
        return {};
    const Format& parsed = m_formats.try_emplace(format, format).first->second;
    const Result<QString> result =
        m_evaluation.ask({this, &parsed}, [&] { return parsed.evaluate(scope, unknown); });
    return result.value_or(QString());
}

QString Automation::text(const Asker& asker, const QString& format, const Locals& locals)
{
    return inScopeOf(asker, [&](const Scope& scope) {
        return evaluate(WithLocals(scope, locals), format, UnknownName::Itself);
    });
}

QString Automation::wording(const Asker& asker, const QString& format, const Locals& locals)
{
    return inScopeOf(asker, [&](const Scope& scope) {
        return evaluate(WithLocals(scope, locals), format, UnknownName::Nothing);
    });
}

QString Automation::substituted(const Asker& asker, const QString& format)
{
    if (!format.contains(u'$'))
        return format;
    return inScopeOf(asker, [&](const Scope& scope) {
        const auto work = [&] { return expr::DollarText(format).evaluate(scope, UnknownName::Itself); };
        return m_evaluation.ask({this, &format}, work).value_or(QString());
    });
}

int Automation::number(const Asker& asker, const QString& format)
{
    return java::parseInt(text(asker, format)).value_or(0);
}

const Filter& Automation::parsedFilter(const QString& text)
{
    return m_filters.try_emplace(text, text).first->second;
}

Filter Automation::filterOf(const Asker& sender, const QString& text)
{
    const Filter& parsed = parsedFilter(text);
    const Result<Filter> sent = inScopeOf(sender, [&](const Scope& scope) {
        return m_evaluation.ask({this, &parsed}, [&] { return parsed.sentBy(scope); });
    });
    return sent ? *sent : Filter(u"{false}"_s);
}

bool Automation::accepts(const Filter& filter, const Asker& candidate, const Locals& locals)
{
    return filter.text().isEmpty() || inScopeOf(candidate, [&](const Scope& scope) {
               return m_evaluation
                   .ask({this, &filter}, [&] { return filter.accepts(WithLocals(scope, locals)); })
                   .value_or(false);
           });
}

void Automation::setState(Handle piece, qsizetype trait, const QString& state)
{
    const QByteArray bytes = state.toUtf8();
    if (entity(piece).isRegistered && entity(piece).piece.states[trait] != bytes)
        m_draft->change(piece, trait, bytes);
}

void Automation::store(Handle piece, const QList<std::pair<QString, QString>>& values)
{
    if (!entity(piece).isRegistered)
        return;
    QByteArray basic = presentStates(state(), entity(piece)).last();
    for (const auto& [name, value] : values)
        basic = withStoredProperty(basic, name, value);
    m_draft->change(piece, entity(piece).piece.traitCount() - 1, basic);
}

void Automation::setPassing(std::optional<Handle> piece, const QString& name, const QString& value)
{
    m_evaluation.setPassing(piece ? entity(*piece).id : PieceId(), name, value);
}

void Automation::report(const QString& text) const
{
    if (!text.isEmpty())
        chat("* "_L1 + text);
}

const GameState* Automation::remembered(Handle piece) const
{
    const auto found = m_memories.find(piece);
    return found == m_memories.end() ? nullptr : &found->second;
}

void Automation::settleLayers()
{
    for (const Handle handle : m_memories | std::views::keys) {
        const PieceInPlay piece = read(handle);
        QMap<qsizetype, QByteArray> levels;
        for (qsizetype i = 0; piece.entity().isRegistered && i < piece.piece().traitCount(); ++i) {
            const auto* layer = piece.piece().trait(i).as<Layer>();
            if (layer == nullptr || !layer->follows())
                continue;
            if (const QByteArray level = QByteArray::number(layer->level({piece, i}));
                level != piece.piece().states[i] && !piece.piece().states[i].contains(';'))
                levels.insert(i, level);
        }
        if (!levels.isEmpty())
            m_draft->change(handle, levels);
    }
}

void Automation::select(const QList<Handle>& pieces)
{
    for (const Handle piece : std::exchange(m_selection, pieces))
        setPassing(piece, u"Selected"_s, flagText(false));
    for (const Handle piece : std::as_const(m_selection))
        setPassing(piece, u"Selected"_s, flagText(true));
}

std::optional<QStringList> Automation::ask(const QList<Prompt>& questions)
{
    if (isStopped())
        return std::nullopt;
    if (m_answers.size() < questions.size()) {
        m_draft->ask(questions.mid(m_answers.size()));
        return std::nullopt;
    }
    QStringList accepted;
    for (const Prompt& question : questions) {
        const Result<QString> answer = question.accept(m_answers.takeFirst());
        if (!answer) {
            stop(answer.error().in(question.text).message);
            return std::nullopt;
        }
        accepted.append(*answer);
    }
    return accepted;
}

void Automation::stop(const QString& reason)
{
    if (!isStopped())
        m_error = Error{reason};
}

Result<QString> Automation::outcome(const QString& title) const
{
    if (m_error)
        return fail(*m_error);
    if (isStopped() || m_answers.isEmpty())
        return title;
    const QString unasked =
        Tr::tr("The module asked no question for the answer \"%1\".").arg(m_answers.first());
    if (!m_draft->hasActedOnChance())
        return fail(unasked);
    complain(unasked); // another roll or card might have led to it
    return title;
}

void Automation::nested(const std::function<QString()>& culprit, const std::function<void()>& work)
{
    if (std::ssize(m_nesting) >= deepestNesting)
        //: %1 is a trait, a button or a deck, such as: The button "Fire"
        stop(Tr::tr("%1 sets itself off without end, more than %2 deep. The action was taken back.")
                 .arg(culprit(), QString::number(deepestNesting)));
    if (isStopped())
        return;
    m_nesting.push_back(&culprit);
    work();
    m_nesting.pop_back();
}

bool Automation::mayGoOn()
{
    if (++m_keysSent <= mostKeys && m_draft->commandCount() <= mostCommands)
        return !isStopped();
    if (m_nesting.empty())
        stop(Tr::tr("This leads to more than %1 key commands or %2 changes. The action was taken back.")
                 .arg(mostKeys)
                 .arg(mostCommands));
    else
        //: %1 is a trait, a button or a deck, such as: The button "Fire"
        stop(Tr::tr("%1 leads to more than %2 key commands or %3 changes. The action was taken back.")
                 .arg((*m_nesting.front())(), QString::number(mostKeys), QString::number(mostCommands)));
    return false;
}

const TraitKeys& Automation::keysOf(const TraitType::Pointer& type)
{
    std::unique_ptr<const TraitKeys>& keys = m_keys[type];
    if (!keys)
        keys = std::make_unique<const TraitKeys>(TraitKeys::of(*type));
    return *keys;
}

const QList<Button>& Automation::buttons()
{
    if (!m_buttons)
        m_buttons = std::make_unique<const QList<Button>>(buttonsOf(module()));
    return *m_buttons;
}

void Loop::run(Automation& play, const Asker& asker, const std::function<QString()>& culprit,
               const std::function<void(int)>& setIndex, const std::function<void()>& round) const
{
    const bool isWhile = kind == "while"_L1;
    const bool isUntil = kind == "until"_L1;
    const int rounds = isWhile || isUntil ? std::numeric_limits<int>::max() : play.number(asker, count);
    for (int i = 0; i < rounds && play.mayGoOn(); ++i) {
        setIndex(i);
        if (isWhile && !play.holds(asker, whileFilter))
            return;
        if (i > Automation::mostRounds)
            //: %1 is a trait or a button, such as: The button "Fire"
            play.stop(Tr::tr("%1 loops more than %2 times. The action was taken back.")
                          .arg(culprit(), QString::number(Automation::mostRounds)));
        round();
        if (isUntil && play.holds(asker, untilFilter))
            return;
    }
}

} // namespace hexlens
