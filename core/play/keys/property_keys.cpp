#include "core/codec/sequence.h"
#include "core/piece/traits/data.h"
#include "core/play/automation/broadcast.h"
#include "core/play/automation/changer.h"
#include "core/play/keys/trait_keys.h"

// Dynamic and global properties, labels and sheets.
namespace hexlens {
namespace {

Changer changerOf(const Actor& self)
{
    return Changer(splitSequence(self.type().list("commands").at(self.detail), ':').value(2));
}

template <Binding::Act Act>
void bindChangers(const Fields& type, TraitKeys& keys)
{
    keys.actsOnEveryMatch = true;
    for (const QString& command : type.list("commands")) {
        const QStringList fields = splitSequence(command, ':');
        keys.bind(fields[0], Key::parse(fields.value(1)), Act, toInt(keys.bindings.size())).isListed =
            !fields[0].isEmpty();
    }
}

void changeDynamic(const Actor& self)
{
    Automation& play = self.play;
    const QString old = play.text(self.asker(), self.state());
    if (const std::optional<QString> value =
            changerOf(self).newValue(play, self.asker(), old, Bounds::of(self.type())))
        self.setState(play.text(self.asker(), *value));
}

/// The zone's, or else the map's, or else the module's.
std::optional<PropertyIndex> globalInReach(const Actor& self)
{
    const Module& module = self.play.module();
    const QString scope = self.type().text("scope");
    std::optional<MapIndex> map = self.place().map;
    QString zone =
        scope == "Named Zone"_L1 ? self.text("scopeName") : self.play.property(self.piece, u"CurrentZone"_s);
    if (scope == "Named Map"_L1) {
        const MapDefinition* named = module.findMap(self.text("scopeName"));
        map = named ? std::optional(named->index) : std::nullopt;
        zone.clear();
    }
    QList<PropertyIndex> found = module.properties().named(self.text("name"));
    found.removeIf([&](PropertyIndex index) {
        const GlobalProperty& property = module.properties()[index];
        return (property.map && property.map != map) || (!property.zone.isEmpty() && property.zone != zone)
               || property.origin == GlobalProperty::Origin::Constant
               || property.origin == GlobalProperty::Origin::Preference;
    });
    if (found.isEmpty())
        return std::nullopt;
    return std::ranges::max(found, {}, [&](PropertyIndex index) {
        return std::pair(!module.properties()[index].zone.isEmpty(),
                         module.properties()[index].map.has_value());
    });
}

void changeGlobal(const Actor& self)
{
    Automation& play = self.play;
    const std::optional<PropertyIndex> index = globalInReach(self);
    if (!index) {
        play.complain(Tr::tr("%1 names a global property that the module does not have.").arg(self.title()));
        return;
    }
    if (const std::optional<QString> value = changerOf(self).newValue(
            play, self.asker(), play.state().property(*index), Bounds::of(self.type())))
        play.draft().setGlobal(*index, value->contains(u'$') ? play.text(self.asker(), *value) : *value);
}

void changeOthers(const Actor& self)
{
    Automation& play = self.play;
    const QString name = self.text("name");
    const Changer changer = changerOf(self).sentBy(play, self.asker());
    std::optional<QString> value;
    Recipients::ofTrait(self).visit(play, [&](Handle other) {
        const Piece piece = play.entity(other).piece;
        for (qsizetype i = 0; i < piece.traitCount(); ++i) {
            if (piece.trait(i).as<DynamicProperty>() == nullptr
                || !piece.trait(i).propertyNames().contains(name))
                continue;
            const Bounds bounds =
                Bounds::of(self.type().flag("overrideLimits") ? self.type() : piece.trait(i).fields());
            // The question is put once, and must not show what a hidden piece holds.
            if (!value || !changer.asks())
                value = changer.newValue(
                    play, {other},
                    changer.asks() ? QString() : play.text({other}, QString::fromUtf8(piece.states[i])),
                    bounds);
            if (value)
                play.setState(other, i, play.text({other}, *value));
            return;
        }
    });
}

void changeLabel(const Actor& self)
{
    if (const std::optional<QStringList> answer = self.play.ask({{self.type().text("menu"), self.state()}}))
        self.setState(answer->first());
}

void fillIn(const Actor& self, const QStringList& names, char delimiter)
{
    const QStringList values = splitSequence(self.state(), delimiter);
    QList<Question> questions;
    for (const QString& name : names)
        questions.append({name, values.value(questions.size())});
    if (const std::optional<QStringList> answers = self.play.ask(questions))
        self.setState(joinSequence(*answers, delimiter));
}

void fillInSheet(const Actor& self)
{
    QStringList names;
    for (const QString& entry : splitSequence(self.type().text("entries"), '~'))
        names.append(entry.mid(1));
    fillIn(self, names, '~');
}

void fillInTable(const Actor& self)
{
    constexpr int mostLines = 100;
    QStringList names;
    for (int row = 1; row <= std::min(self.type().number("rows"), mostLines); ++row) {
        for (int column = 1; column <= std::min(self.type().number("columns"), mostLines); ++column)
            names.append(Tr::tr("Row %1, column %2").arg(row).arg(column));
    }
    fillIn(self, names, ',');
}

void bindSheet(const Fields& type, TraitKeys& keys)
{
    const QString key = type.text("key");
    keys.bind(type.text("menu"), key.isEmpty() ? Key::ofLetter(type.text("letter")) : Key::parse(key),
              fillInSheet)
        .isListed = true;
}

} // namespace

QList<KeyRow> propertyKeys()
{
    return {
        {"PROP"_L1, bindChangers<changeDynamic>},
        {"setprop"_L1, bindChangers<changeGlobal>},
        {"setpieceprop"_L1, bindChangers<changeOthers>},
        {"label"_L1,
         [](const Fields& type, TraitKeys& keys) { keys.bind(type, "menu", "key", changeLabel); }},
        {"propertysheet"_L1, bindSheet},
        {"table"_L1, [](const Fields& type,
                        TraitKeys& keys) { keys.bind(type, "menu", "key", fillInTable).isListed = true; }},
    };
}

} // namespace hexlens
