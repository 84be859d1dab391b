#include "core/codec/sequence.h"
#include "core/piece/traits/actions.h"
#include "core/piece/traits/data.h"
#include "core/piece/traits/label.h"
#include "core/piece/typed_formula.h"
#include "core/play/automation/broadcast.h"
#include "core/play/automation/changer.h"
#include "core/play/keys/recipients.h"
#include "core/play/keys/trait_keys.h"

// Dynamic and global properties, labels and sheets.
namespace hexlens {
namespace {

Changer changerOf(const Actor& self, const ListField& commands)
{
    return Changer(splitSequence(self.type().list(commands).at(self.detail), ':').value(2));
}

Bounds boundsOf(const Fields& type, const ListField& limits)
{
    const QStringList parts = type.list(limits);
    return {parts.value(0) == "true"_L1, java::parseInt(parts.value(1)).value_or(0),
            java::parseInt(parts.value(2)).value_or(100), parts.value(3) == "true"_L1};
}

template <const auto& OwnFields, Binding::Act Act>
void bindChangers(const Fields& type, TraitKeys& keys)
{
    keys.actsOnEveryMatch = true;
    for (const QString& command : type.list(OwnFields.commands)) {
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
            changerOf(self, field::dynamicProperty.commands)
                .newValue(play, self.asker(), old, boundsOf(self.type(), field::dynamicProperty.limits)))
        self.setState(play.text(self.asker(), *value));
}

/// The zone's, or else the map's, or else the module's.
std::optional<PropertyIndex> globalInReach(const Actor& self)
{
    const Module& module = self.play.module();
    const QString scope = self.type().text(field::setGlobal.scope);
    std::optional<MapIndex> map = self.place().map;
    QString zone = scope == "Named Zone"_L1 ? self.text(field::setGlobal.scopeName)
                                            : self.play.property(self.piece, u"CurrentZone"_s);
    if (scope == "Named Map"_L1) {
        const MapDefinition* named = module.findMap(self.text(field::setGlobal.scopeName));
        map = named ? std::optional(named->index) : std::nullopt;
        zone.clear();
    }
    QList<PropertyIndex> found = module.properties().named(self.text(field::setGlobal.name));
    found.removeIf([&](PropertyIndex index) {
        const GlobalProperty& property = module.properties()[index];
        return (property.map && property.map != map) || (!property.zone.isEmpty() && property.zone != zone)
               || property.origin == GlobalProperty::Origin::Constant;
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
    if (const std::optional<QString> value = changerOf(self, field::setGlobal.commands)
                                                 .newValue(play, self.asker(), play.global(*index),
                                                           boundsOf(self.type(), field::setGlobal.limits)))
        play.setGlobal(*index, value->contains(u'$') ? play.text(self.asker(), *value) : *value);
}

void changeOthers(const Actor& self)
{
    Automation& play = self.play;
    const QString name = self.text(field::setOthers.name);
    const Changer changer = changerOf(self, field::setOthers.commands).sentBy(play, self.asker());
    std::optional<QString> value;
    recipientsOf(self, field::setOthers).visit(play, [&](Handle other) {
        const Piece piece = play.entity(other).piece;
        for (qsizetype i = 0; i < piece.traitCount(); ++i) {
            if (piece.trait(i).as<DynamicProperty>() == nullptr
                || !piece.trait(i).propertyNames().contains(name))
                continue;
            const Bounds bounds = self.type().flag(field::setOthers.overrideLimits)
                                      ? boundsOf(self.type(), field::setOthers.limits)
                                      : boundsOf(piece.trait(i).fields(), field::dynamicProperty.limits);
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
    if (const std::optional<QStringList> answer =
            self.play.ask({{self.type().text(field::label.menu), self.state()}}))
        self.setState(answer->first() == self.state() ? self.state() : markedAsTyped(answer->first()));
}

void fillIn(const Actor& self, const QStringList& names, char delimiter)
{
    const QStringList values = splitSequence(self.state(), delimiter);
    QList<Prompt> questions;
    for (const QString& name : names)
        questions.append({name, values.value(questions.size())});
    if (const std::optional<QStringList> answers = self.play.ask(questions))
        self.setState(joinSequence(*answers, delimiter));
}

void fillInSheet(const Actor& self)
{
    QStringList names;
    for (const QString& entry : splitSequence(self.type().text(field::sheet.entries), '~'))
        names.append(entry.mid(1));
    fillIn(self, names, '~');
}

void fillInTable(const Actor& self)
{
    constexpr int mostLines = 100;
    QStringList names;
    for (int row = 1; row <= std::min(self.type().number(field::table.rows), mostLines); ++row) {
        for (int column = 1; column <= std::min(self.type().number(field::table.columns), mostLines);
             ++column)
            names.append(Tr::tr("Row %1, column %2").arg(row).arg(column));
    }
    fillIn(self, names, ',');
}

void bindSheet(const Fields& type, TraitKeys& keys)
{
    const QString key = type.text(field::sheet.key);
    keys.bind(type.text(field::sheet.menu),
              key.isEmpty() ? Key::ofLetter(type.text(field::sheet.letter)) : Key::parse(key), fillInSheet)
        .isListed = true;
}

} // namespace

QList<KeyRow> propertyKeys()
{
    return {
        {"PROP"_L1, bindChangers<field::dynamicProperty, changeDynamic>},
        {"setprop"_L1, bindChangers<field::setGlobal, changeGlobal>},
        {"setpieceprop"_L1, bindChangers<field::setOthers, changeOthers>},
        {"label"_L1,
         [](const Fields& type, TraitKeys& keys) {
             keys.bind(type, field::label.menu, field::label.key, changeLabel);
         }},
        {"propertysheet"_L1, bindSheet},
        {"table"_L1,
         [](const Fields& type, TraitKeys& keys) {
             keys.bind(type, field::table.menu, field::table.key, fillInTable).isListed = true;
         }},
    };
}

} // namespace hexlens
