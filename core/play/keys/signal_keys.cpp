#include "core/piece/traits/actions.h"
#include "core/play/automation/broadcast.h"
#include "core/play/automation/buttons.h"
#include "core/play/keys/recipients.h"
#include "core/play/keys/trait_keys.h"

// Triggers, reports, global key commands, hotkeys and sounds.
namespace hexlens {
namespace {

bool isTriggerReady(const Actor& self)
{
    return self.play.holds(self.asker(), self.type().text(field::trigger.when));
}

void fireTrigger(const Actor& self)
{
    if (!isTriggerReady(self))
        return;
    Automation& play = self.play;
    const Fields& type = self.type();
    const std::function<QString()> culprit = [&] { return self.title(); };
    const auto send = [&](const QList<Key>& keys) {
        play.nested(culprit, [&] {
            for (const Key& key : keys) {
                if (self.place().map)
                    sendKey(play, self.piece, key);
            }
        });
    };
    const QList<Key> actions = Key::parseList(type.text(field::trigger.actions));
    if (!type.flag(field::trigger.loop)) {
        send(actions);
        return;
    }
    const qint64 start = self.number(field::trigger.indexStart);
    const qint64 step = self.number(field::trigger.indexStep);
    const auto setIndex = [&](int round) {
        play.setPassing(self.piece, loopIndexName(self.index), QString::number(start + round * step));
    };
    setIndex(0);
    send({Key::parse(type.text(field::trigger.beforeKey))});
    Loop{type.text(field::trigger.loopType), type.text(field::trigger.count),
         type.text(field::trigger.whileTrue), type.text(field::trigger.until)}
        .run(play, self.asker(), culprit, setIndex, [&] { send(actions); });
    send({Key::parse(type.text(field::trigger.afterKey))});
}

void bindTrigger(const Fields& type, TraitKeys& keys)
{
    keys.actsOnWayBack = true;
    Binding& own = keys.bind(type, field::trigger.menu, field::trigger.key, fireTrigger);
    own.isListed = !own.menu.isEmpty();
    own.isEnabled = [](const Actor& self) { return self.place().map && isTriggerReady(self); };
    for (const Key& key : Key::parseList(type.text(field::trigger.watch)))
        keys.bind({}, key, fireTrigger);
}

/// The piece, with a report's own names in front. Each `old…` name asks the piece as it was.
class ReportScope final : public NestedScope {
public:
    explicit ReportScope(const Actor& self)
        : m_self(&self), m_piece(self.play.read(self.piece)), m_before(self.play.remembered(self.piece))
    {
    }

    PropertyValue property(const QString& name) const override
    {
        if (std::optional<QString> own = ownName(name))
            return own;
        if (name.size() <= 3 || !name.startsWith("old"_L1))
            return m_piece.property(name);
        return m_before ? pieceBefore().property(name.sliced(3)) : std::nullopt;
    }

    bool isEverVisible() const
    {
        const QString hidden = u"InvisibleToOthers"_s;
        return !m_piece.isTrue(hidden) || (m_before != nullptr && !pieceBefore().isTrue(hidden));
    }

    QString message;
    QString menuCommand;

protected:
    const Scope& outer() const override { return m_piece; }

private:
    PieceInPlay pieceBefore() const
    {
        return {{m_before, m_piece.asSeen().viewer, m_piece.asSeen().evaluation},
                m_before->entities[m_self->piece]};
    }

    std::optional<QString> ownName(const QString& name) const
    {
        constexpr std::array<std::pair<QLatin1StringView, QLatin1StringView>, 4> synonyms{
            {{"mapName"_L1, "CurrentMap"_L1},
             {"location"_L1, "LocationName"_L1},
             {"oldMapName"_L1, "OldMap"_L1},
             {"oldLocation"_L1, "OldLocationName"_L1}}};
        for (const auto& [own, property] : synonyms) {
            if (name == own)
                return m_piece.text(property);
        }
        if (name == "newPieceName"_L1)
            return m_self->play.publicName(m_self->play.state(), m_self->piece);
        if (name == "oldPieceName"_L1)
            return m_before ? m_self->play.publicName(*m_before, m_self->piece) : QString();
        if (name == "menuCommand"_L1)
            return menuCommand;
        return name == "message"_L1 ? std::optional(message) : std::nullopt;
    }

    const Actor* m_self;
    PieceInPlay m_piece;
    const GameState* m_before;
};

/// Moves the cycle on, if the report has one.
QString nextReportFormat(const Actor& self)
{
    const QStringList formats = self.type().list(field::report.cycleFormats);
    const int cycle = self.trait.stateFields(self.state().toUtf8()).number(field::reportState.cycle);
    if (cycle < 0 || formats.isEmpty())
        return self.type().text(field::report.format);
    const qsizetype count = formats.size();
    const qsizetype next = (cycle + count + self.detail) % count;
    self.setState(QString::number(next));
    return formats[(next + count - 1) % count];
}

void makeReport(const Actor& self)
{
    Automation& play = self.play;
    if (!ReportScope(self).isEverVisible())
        return;
    const QString format = nextReportFormat(self);
    if (!play.reportsChanges && !self.type().flag(field::report.neverSuppress))
        return;
    const std::optional<MapIndex> map = self.place().map;
    const QString frame = map ? play.module().map(*map).reports.change : u"$message$"_s;
    ReportScope scope(self);
    for (const MenuCommand& command :
         (format + frame).contains("menuCommand"_L1) ? commandsOf(play, self.piece) : QList<MenuCommand>()) {
        if (command.key == self.key)
            scope.menuCommand = command.text;
    }
    scope.message = play.evaluate(scope, format, UnknownName::Nothing);
    play.report(play.evaluate(scope, frame, UnknownName::Nothing));
}

void bindReport(const Fields& type, TraitKeys& keys)
{
    keys.actsOnWayBack = true;
    for (const Key& key : Key::parseList(type.text(field::report.keys)))
        keys.bind({}, key, makeReport, 1);
    for (const Key& key : Key::parseList(type.text(field::report.cycleBackKeys)))
        keys.bind({}, key, makeReport, -1);
}

void sendToOthers(const Actor& self)
{
    const Fields& type = self.type();
    const Broadcast broadcast{recipientsOf(self, field::globalKey),
                              Key::parse(type.text(field::globalKey.sentKey)),
                              type.list(field::globalKey.parameters),
                              type.flag(field::globalKey.suppressReports), type.flag(field::globalKey.muted)};
    self.play.nested([&] { return self.title(); }, [&] { broadcast.send(self.play); });
}

void bindGlobalKey(const Fields& type, TraitKeys& keys)
{
    Binding& binding = keys.bind(type, field::globalKey.menu, field::globalKey.key, sendToOthers);
    binding.needsMap = binding.isListed;
}

void sendHotkey(const Actor& self)
{
    self.play.nested(
        [&] { return self.title(); },
        [&] { fireHotkey(self.play, Key::parse(self.type().text(field::globalHotkey.hotkey))); });
}

void playSound(const Actor& self)
{
    if (!self.play.logsSounds && !self.type().flag(field::sound.neverSuppress))
        return;
    if (self.type().flag(field::sound.toOthers))
        self.play.draft().run(command::PlaySound{self.text(field::sound.clip)});
    else
        self.play.draft().ownEffects().sounds.append(self.text(field::sound.clip));
}

} // namespace

QList<KeyRow> signalKeys()
{
    return {
        {"macro"_L1, bindTrigger},
        {"report"_L1, bindReport},
        {"globalkey"_L1, bindGlobalKey},
        {"globalhotkey"_L1,
         [](const Fields& type, TraitKeys& keys) {
             keys.bind(type, field::globalHotkey.menu, field::globalHotkey.key, sendHotkey);
         }},
        {"playSound"_L1,
         [](const Fields& type, TraitKeys& keys) {
             keys.bind(type, field::sound.menu, field::sound.key, playSound);
         }},
    };
}

} // namespace hexlens
