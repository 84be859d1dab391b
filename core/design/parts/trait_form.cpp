#include "core/design/parts/trait_form.h"

#include "core/base/typed_text.h"
#include "core/codec/sequence.h"
#include "core/piece/traits/actions.h"
#include "core/piece/traits/data.h"
#include "core/piece/traits/layer.h"
#include "core/piece/traits/rotation.h"

#include <QRegularExpression>

namespace hexlens {
namespace {

/// A field of the form, and where its value lies: in the type or the state, and then within sequences.
struct PlacedField {
    struct Step {
        char delimiter;
        qsizetype index;
    };

    FormField field;
    qsizetype position;
    bool isState = false;
    QList<Step> within{};
};

QList<FormField::Choice> traitChoices(const QString& prefix, const QString& name)
{
    using Choices = QList<FormField::Choice>;
    if (name == "verticalAnchor"_L1 || name == "verticalAlign"_L1)
        return {{u"t"_s, Tr::tr("Top")}, {u"c"_s, Tr::tr("Centre")}, {u"b"_s, Tr::tr("Bottom")}};
    if (name == "horizontalAnchor"_L1 || name == "horizontalAlign"_L1)
        return {{u"l"_s, Tr::tr("Left")}, {u"c"_s, Tr::tr("Centre")}, {u"r"_s, Tr::tr("Right")}};
    const QString both = prefix + u'.' + name;
    if (both == "sendto.mode"_L1)
        return {{u"L"_s, Tr::tr("To a point")},
                {u"G"_s, Tr::tr("To a grid location")},
                {u"Z"_s, Tr::tr("To a zone")},
                {u"R"_s, Tr::tr("To a region")},
                {u"A"_s, Tr::tr("To any matching piece")},
                {u"N"_s, Tr::tr("To the nearest matching piece")},
                {u"C"_s, Tr::tr("To the next matching piece")}};
    if (name == "placement"_L1)
        return {{u"0"_s, Tr::tr("On top of the stack")},
                {u"1"_s, Tr::tr("Under the stack")},
                {u"2"_s, Tr::tr("Above this piece")},
                {u"3"_s, Tr::tr("Below this piece")}};
    if (both == "immob.movement"_L1)
        return {{u"N"_s, Tr::tr("Always")}, {u"I"_s, Tr::tr("Only if selected")}, {u"V"_s, Tr::tr("Never")}};
    if (both == "immob.stacking"_L1)
        return {{u"L"_s, Tr::tr("Always")}, {u"R"_s, Tr::tr("Never")}};
    if (both == "deselect.mode"_L1)
        return {{u"D"_s, Tr::tr("This piece")},
                {u"A"_s, Tr::tr("All pieces")},
                {u"S"_s, Tr::tr("All other pieces")}};
    static const QHash<QString, Choices> plain{
        {u"macro.loopType"_s, {{u"counted"_s}, {u"while"_s}, {u"until"_s}}},
        {u"hideCmd.action"_s, {{u"Hide"_s}, {u"Disable"_s}}},
        {u"border.mode"_s, {{u"AND"_s}, {u"OR"_s}, {u"XOR"_s}, {u"NOR"_s}}},
        {u"setprop.scope"_s, {{u"Current Zone/Current Map/Module"_s}, {u"Named Zone"_s}, {u"Named Map"_s}}},
        {u"locCommand.kind"_s, {{u"locRegions"_s}, {u"locZones"_s}}},
        {u"attach.onAttach"_s, {{u"nothing"_s}, {u"follow"_s}, {u"attachAll"_s}}},
        {u"attach.onDetach"_s, {{u"nothing"_s}, {u"remove"_s}}},
        {u"attach.before"_s, {{u"clear"_s}, {u"nothing"_s}}}};
    return plain.value(both);
}

bool hasLimits(const TraitType& trait)
{
    return trait.is(field::dynamicProperty) || trait.prefix() == "setprop"_L1
           || trait.prefix() == "setpieceprop"_L1;
}

/// A layer has two sets of keys, of which its version chooses one.
bool isHiddenField(const TraitType& trait, const QString& name)
{
    static const QRegularExpression oldKeys(u"^(activate|up|down)(Modifiers|Letters)$"_s);
    static const QRegularExpression newKeys(u"^((activate|up|down)Key|alwaysActive)$"_s);
    if (trait.is(field::layer)
        && name.contains(trait.fields().number(field::layer.version) > 0 ? oldKeys : newKeys))
        return true;
    if (trait.is(field::returnToDeck) && (name == "deck"_L1 || name == "ask"_L1 || name == "deckName"_L1))
        return (name == "deck"_L1) != (trait.fields().number(field::returnToDeck.version) < 2);
    return name == "version"_L1 || name == "slot"_L1 || name == "cloneLetter"_L1 || name == "deleteLetter"_L1
           || (hasLimits(trait) && (name == "limits"_L1 || name == "commands"_L1));
}

QString valueWithin(QString text, const QList<PlacedField::Step>& steps)
{
    for (const auto& [delimiter, index] : steps)
        text = splitSequence(text, delimiter).value(index);
    return text;
}

QString withValueWithin(const QString& text, const QList<PlacedField::Step>& steps, const QString& value)
{
    if (steps.isEmpty())
        return value;
    const auto [delimiter, index] = steps.first();
    QStringList items = splitSequence(text, delimiter);
    items.resize(std::max(items.size(), index + 1));
    items[index] = withValueWithin(items[index], steps.sliced(1), value);
    return joinSequence(items, delimiter);
}

constexpr qsizetype limitsPosition = 1;
constexpr qsizetype commandsPosition = 2;
constexpr auto usualLimits = "false,0,100,false"_L1;

/// The limits and the commands of a property, each part by itself.
QList<PlacedField> propertyParts(const QStringList& values)
{
    using enum FieldType;
    QList<PlacedField> parts{
        {{u"numeric"_s, Tr::tr("Numbers only"), Flag}, limitsPosition, false, {{',', 0}}},
        {{u"least"_s, Tr::tr("Least"), Number}, limitsPosition, false, {{',', 1}}},
        {{u"most"_s, Tr::tr("Most"), Number}, limitsPosition, false, {{',', 2}}},
        {{u"wraps"_s, Tr::tr("Wraps around"), Flag}, limitsPosition, false, {{',', 3}}}};
    const QList<FormField::Choice> changes{{u"P"_s, Tr::tr("Set to the amount")},
                                           {u"I"_s, Tr::tr("Add the amount")},
                                           {u"R"_s, Tr::tr("Ask for a value")},
                                           {u"E"_s, Tr::tr("Offer a list")}};
    const qsizetype count = splitList(values.value(commandsPosition)).size();
    for (qsizetype i = 0; i <= count; ++i) {
        const QString number = QString::number(i + 1);
        const auto add = [&](const FormField& field, const QList<PlacedField::Step>& within) {
            parts.append({field, commandsPosition, false, QList<PlacedField::Step>{{',', i}} + within});
        };
        add({"menu"_L1 + number, Tr::tr("Menu %1").arg(number)}, {{':', 0}});
        add({"key"_L1 + number, Tr::tr("Key %1").arg(number), Key}, {{':', 1}});
        add({"change"_L1 + number, Tr::tr("Change %1").arg(number), Text, {}, changes}, {{':', 2}, {',', 0}});
        add({"amount"_L1 + number, Tr::tr("Amount or question %1").arg(number), Format},
            {{':', 2}, {',', 1}});
        const bool isList =
            valueWithin(values.value(commandsPosition), {{',', i}, {':', 2}, {',', 0}}) == u'E';
        add({"choices"_L1 + number, Tr::tr("Choices %1").arg(number), List, {}, {}, !isList},
            {{':', 2}, {',', 2}});
    }
    for (PlacedField& part : parts) {
        const QString whole = values.value(part.position);
        part.field.value = valueWithin(
            whole.isEmpty() && part.position == limitsPosition ? usualLimits : whole, part.within);
    }
    return parts;
}

bool hasFirstValues(const TraitType& trait)
{
    static const QStringList prefixes =
        u"mark PROP label emb2 emb rotate propertysheet table markmoved AreaOfEffect"_s.split(u' ');
    return prefixes.contains(trait.prefix());
}

PlacedField placedFieldOf(const TraitType& trait, const Fields& fields, qsizetype position, bool isState)
{
    const Field field = fields.layout().describe(position, fields.values());
    return {{field.name, field.title(), field.type, field.value, traitChoices(trait.prefix(), field.name),
             isHiddenField(trait, field.name)},
            position,
            isState};
}

QList<PlacedField> placedFieldsOf(const DefinedTrait& text)
{
    const TraitType::Pointer trait = text.parsed();
    const Fields state = trait->stateFields(text.state.toUtf8());
    QList<PlacedField> placed;
    if (trait->is(field::marker)) {
        for (qsizetype i = 0; i <= trait->fields().values().size(); ++i)
            placed +=
                {placedFieldOf(*trait, trait->fields(), i, false), placedFieldOf(*trait, state, i, true)};
        return placed;
    }
    for (qsizetype i = 0; i < trait->fields().described().size(); ++i)
        placed.append(placedFieldOf(*trait, trait->fields(), i, false));
    for (qsizetype i = 0; hasFirstValues(*trait) && i < state.described().size(); ++i)
        placed.append(placedFieldOf(*trait, state, i, true));
    if (hasLimits(*trait))
        placed += propertyParts(trait->fields().values());
    placed.removeIf([](const PlacedField& one) { return one.field.type == FieldType::Owner; });
    return placed;
}

/// A command with no menu text and no key is none, and one that says no change sets a value.
QString tidiedCommands(const QString& text)
{
    QStringList commands;
    for (const QString& command : splitList(text)) {
        QStringList parts = splitSequence(command, ':');
        parts.resize(3);
        if (parts[2].isEmpty() || parts[2].startsWith(u','))
            parts[2].prepend(parts[2].isEmpty() ? "P,"_L1 : "P"_L1);
        if (!parts[0].isEmpty() || !parts[1].isEmpty() || parts[2] != "P,"_L1)
            commands.append(joinSequence(parts, ':'));
    }
    return joinSequence(commands, ',');
}

/// A name that is taken away takes its value along.
void tidyMarker(DefinedTrait& trait)
{
    QStringList names = trait.typeValues();
    QStringList values = trait.stateValues();
    names.resize(std::max(names.size(), values.size()));
    values.resize(names.size());
    for (qsizetype i = names.size() - 1; i >= 0 && names.size() > 1; --i) {
        if (names[i].isEmpty()) {
            names.removeAt(i);
            values.removeAt(i);
        }
    }
    trait.setTypeValues(names);
    trait.setStateValues(values);
}

/// Turning freely and by facings have other fields, so those that both have move over by name.
DefinedTrait withOtherRotation(const DefinedTrait& old, const QString& facings)
{
    DefinedTrait turned{old.prefix() + u';' + facings};
    turned.state = turned.parsed()->is(field::freeRotation) ? u"0.0"_s : u"0"_s;
    const QList<Field> known = old.parsed()->fields().described();
    QStringList values;
    for (const Field& field : turned.parsed()->fields().described()) {
        const auto same = std::ranges::find(known, field.name, &Field::name);
        values.append(same == known.end() || values.isEmpty() ? field.value : same->value);
    }
    turned.setTypeValues(values);
    return turned;
}

DefinedTrait newTrait(const char* prefix, std::initializer_list<std::pair<const char*, const char*>> fields,
                      const char* state = "")
{
    DefinedTrait trait{QString::fromLatin1(prefix) + u';', QString::fromLatin1(state)};
    if (trait.prefix() == "rotate"_L1)
        trait.type += u'6';
    QStringList values;
    const Layout& layout = trait.parsed()->fields().layout();
    for (qsizetype i = 0; i < layout.fields.size(); ++i) {
        const FieldSpec& field = layout.fields.at(i);
        const auto* const given = std::ranges::find(
            fields, field.name, [](const auto& one) { return QLatin1StringView(one.first); });
        const QString value = given == fields.end() ? field.fallback : QLatin1StringView(given->second);
        // A letter alone is the old form of a key with Ctrl.
        values.append(field.type == FieldType::Key && value.size() == 1
                          ? u"%1,130"_s.arg(int{value.front().unicode()})
                          : value);
    }
    trait.setTypeValues(values);
    return trait;
}

} // namespace

Form formOf(const DefinedTrait& trait)
{
    if (!trait.parsed()->isKnown())
        return {{u"type"_s, Tr::tr("Whole text"), FieldType::Text, trait.type.section(u';', 1)}};
    Form form;
    for (const PlacedField& placed : placedFieldsOf(trait))
        form.append(placed.field);
    return form;
}

void setField(DefinedTrait& trait, const QString& name, const QString& value)
{
    const TraitType::Pointer old = trait.parsed();
    if (!old->isKnown()) {
        trait.type = trait.prefix() + u';' + value;
        return;
    }
    const QList<PlacedField> all = placedFieldsOf(trait);
    const auto placed = std::ranges::find(all, name, [](const PlacedField& one) { return one.field.name; });
    if (placed == all.end() || placed->field.value == value)
        return;
    if (name == "facings"_L1 && (value.toInt() == 1) != old->is(field::freeRotation)) {
        trait = withOtherRotation(trait, value);
        return;
    }
    const Layout& layout = placed->isState ? old->stateLayout() : old->fields().layout();
    QStringList values = placed->isState ? trait.stateValues() : trait.typeValues();
    while (values.size() <= placed->position)
        values.append(layout.describe(values.size(), {}).value);
    QString& whole = values[placed->position];
    const bool isPart = !placed->within.isEmpty();
    whole =
        withValueWithin(isPart && whole.isEmpty() && placed->position == limitsPosition ? usualLimits : whole,
                        placed->within, value);
    if (isPart && placed->position == commandsPosition)
        whole = tidiedCommands(whole);
    if (placed->isState)
        trait.setStateValues(values);
    else
        trait.setTypeValues(values);
    if (old->is(field::marker))
        tidyMarker(trait);
}

QList<DefinedTrait> newTraits()
{
    const char* const limits = usualLimits.data();
    return {
        newTrait("AreaOfEffect", {}, "false"),
        newTrait("attach", {}, "0"),
        newTrait("basicName", {}),
        newTrait("border", {}),
        newTrait("button", {{"x", "-20"}, {"y", "-20"}, {"width", "40"}, {"height", "40"}}),
        newTrait("calcProp", {}),
        newTrait("clone", {{"menu", "Clone"}}),
        newTrait("cmt", {}),
        newTrait("delete", {{"menu", "Delete"}}),
        newTrait("deselect", {}),
        newTrait("emb2", {{"activateLetters", ""}, {"version", "1"}}, "1"),
        newTrait("footprint", {{"menu", "Trail"}}, "false;;0"),
        newTrait("globalhotkey", {}),
        newTrait("globalkey", {}),
        newTrait("hide", {{"access", "player:"}}, "null"),
        newTrait("hideCmd", {}),
        newTrait("immob", {{"movement", "N"}}),
        newTrait("label", {{"key", "L"}}),
        newTrait("locCommand", {}),
        newTrait("locmsg", {}),
        newTrait("macro", {{"key", ""}}),
        newTrait("mark", {}),
        newTrait("markmoved", {{"image", "moved.gif"}, {"menu", "Moved"}}, "false"),
        newTrait("mat", {}, "0"),
        newTrait("matPiece", {}, "noMat"),
        newTrait("menuSeparator", {}),
        newTrait("obs", {{"key", "H"}, {"access", "player:"}}, "null;"),
        newTrait("pivot", {}),
        newTrait("placemark", {{"marker", "null"}, {"version", "1"}}),
        newTrait("playSound", {}),
        newTrait("PROP", {{"limits", limits}}),
        newTrait("propertysheet", {{"menu", "Sheet"}}),
        newTrait("prototype", {}),
        newTrait("replace", {{"marker", "null"}, {"version", "1"}}),
        newTrait("report", {}, "-1"),
        newTrait("restrict", {}),
        newTrait("return", {{"version", "2"}, {"ask", "false"}}),
        newTrait("rotate",
                 {{"facings", "6"},
                  {"clockwiseKey", "]"},
                  {"anticlockwiseKey", "["},
                  {"clockwiseMenu", "Turn right"},
                  {"anticlockwiseMenu", "Turn left"}},
                 "0"),
        newTrait("sendto", {{"x", "0"}, {"y", "0"}}, ";;"),
        newTrait("setpieceprop", {{"limits", limits}}),
        newTrait("setprop", {{"limits", limits}}),
        newTrait("submenu", {}),
        newTrait("table", {{"menu", "Table"}}, ",,,"),
        newTrait("translate", {{"key", ""}}),
    };
}

bool isCalled(const DefinedTrait& trait, const QString& text)
{
    const TraitType::Pointer parsed = trait.parsed();
    const QString kind = folded(text.section(u':', 0, 0));
    if (kind != trait.prefix().toLower() && kind != folded(QString::fromLatin1(parsed->kind().title)))
        return false;
    const QString name = folded(text.section(u':', 1));
    const QStringList names = parsed->is(field::marker) ? trait.typeValues() : QStringList{trait.name()};
    return name.isEmpty() || std::ranges::count(names, name, folded) > 0;
}

} // namespace hexlens
