#include "core/play/hand/editable_fields.h"

#include "core/base/java.h"
#include "core/base/near_matches.h"
#include "core/piece/traits/basic.h"
#include "core/piece/traits/data.h"
#include "core/piece/traits/layer.h"
#include "core/piece/traits/links.h"
#include "core/piece/traits/rotation.h"
#include "core/piece/traits/secrets.h"

namespace hexlens {
namespace {

using Editor = ValueRule::Editor;
constexpr int mostFacingsListed = 3600;

ValueRule numberRule(std::optional<int> least, std::optional<int> most)
{
    ValueRule rule{Editor::Number};
    rule.least = least.value_or(rule.least);
    rule.most = most.value_or(rule.most);
    return rule;
}

/// A level's name is written to be joined to the piece's, as in "+ (reduced)".
QString plainLevelName(QString name)
{
    name = name.remove(u'+').trimmed();
    return name.startsWith(u'(') && name.endsWith(u')') ? name.sliced(1).chopped(1) : name;
}

ValueRule levelRule(const Layer& layer)
{
    const int count = toInt(layer.levels.size());
    ValueRule rule{Editor::Level, -count, count, {{u"-1"_s, Tr::tr("Off", "layer"), {}, u"Off"_s}}};
    for (int i = 0; i < count; ++i) {
        const QString name = plainLevelName(layer.levels[i].name);
        rule.choices.append({QString::number(i + 1),
                             name.isEmpty() ? Tr::tr("Level %1", "layer").arg(i + 1) : name,
                             layer.levels[i].image, name.isEmpty() ? u"Level %1"_s.arg(i + 1) : QString()});
    }
    // Its level comes from a property, so it can only be switched on and off.
    if (layer.follows())
        rule.choices = {rule.choices.first(), {u"1"_s, Tr::tr("On", "layer"), {}, u"On"_s}};
    return rule;
}

ValueRule facingRule(int facings)
{
    ValueRule rule{facings > mostFacingsListed ? Editor::Number : Editor::Facing, 0, facings - 1};
    for (int i = 0; rule.editor == Editor::Facing && i <= rule.most; ++i)
        rule.choices.append({QString::number(i), u"%1°"_s.arg(360.0 * i / (rule.most + 1))});
    return rule;
}

ValueRule ownerRule(const GameView& view, const Secrecy* secrecy)
{
    ValueRule rule{.editor = Editor::Owner,
                   .choices = {{secrecy ? u"null"_s : QString(), Tr::tr("Nobody"), {}, u"Nobody"_s}}};
    if (secrecy && !secrecy->isOwnedByPlayer()) {
        for (const QString& side : view.module().sides())
            rule.choices.append({side, side});
        return rule;
    }
    for (const Player& player : view.state().players)
        rule.choices.append({player.id.text(), player.name});
    if (const Viewer& me = view.viewer();
        me.id && std::ranges::count(view.state().players, *me.id, &Player::id) == 0)
        rule.choices.append({me.id->text(), Tr::tr("Me"), {}, u"Me"_s});
    return rule;
}

ValueRule ruleOf(const GameView& view, const TraitType& trait, const Field& field)
{
    if (const auto* layer = trait.as<Layer>())
        return levelRule(*layer);
    if (const auto* rotation = trait.as<Rotation>())
        return rotation->isFree() ? ValueRule{Editor::Angle} : facingRule(rotation->facings());
    if (trait.as<DynamicProperty>()) {
        const QStringList limits = trait.fields().list(field::dynamicProperty.limits);
        return limits.value(0) == "true"_L1 ? numberRule(java::parseInt(limits.value(1, u"0"_s)),
                                                         java::parseInt(limits.value(2, u"100"_s)))
                                            : ValueRule{};
    }
    switch (field.type) {
    case FieldType::Flag: return {Editor::Flag};
    case FieldType::Number:
    case FieldType::NumberOrBlank: return {Editor::Number};
    case FieldType::Owner: return ownerRule(view, trait.as<Secrecy>());
    default: return {};
    }
}

void addTraitFields(const GameView& view, const Piece& piece, qsizetype index, QList<EditableField>& fields)
{
    const TraitType& trait = piece.trait(index);
    if (!trait.isKnown()) {
        const Field state{u"state"_s, FieldType::Text, QString::fromUtf8(piece.states[index]),
                          QT_TRANSLATE_NOOP("hexlens::Field", "State")};
        fields.append({index, state.name, {}, state.value, {Editor::Raw}, state.title()});
        return;
    }
    if (trait.as<PieceLinks>() || trait.as<Cargo>()) // both ends of a link change together, by a move
        return;
    const Layout& layout = trait.stateLayout();
    const QStringList values = piece.stateFields(index).values();
    const auto add = [&](qsizetype position, const QString& name) {
        const Field field = layout.describe(position, values);
        fields.append(
            {index, field.name, name, field.value, ruleOf(view, trait, field), field.title(), position});
    };
    if (trait.as<BasicPiece>()) {
        for (qsizetype key = layout.fields.size(); key + 1 < values.size(); key += 2)
            add(key + 1, values[key]);
        return;
    }
    const QStringList names = trait.valueNames();
    for (qsizetype i = 0; i < names.size() && (i < layout.fields.size() || !layout.repeated.isEmpty()); ++i)
        add(i, names[i]);
}

Result<QString> acceptNumber(const ValueRule& rule, const QString& value)
{
    const std::optional<int> number = java::parseInt(value);
    if (!number)
        return fail(Tr::tr("\"%1\" is not a whole number.").arg(value));
    if (rule.editor == Editor::Level && (*number == 0 || *number < rule.least || *number > rule.most))
        return fail(
            Tr::tr("The level must be from 1 to %1, or negative for off, not %2.").arg(rule.most).arg(value));
    if (*number < rule.least || *number > rule.most)
        return fail(
            Tr::tr("The value must be from %1 to %2, not %3.").arg(rule.least).arg(rule.most).arg(value));
    return QString::number(*number);
}

} // namespace

Result<QString> ValueRule::accept(const QString& value) const
{
    const QString word = value.trimmed();
    if (std::ranges::count(choices, value, &Choice::value) > 0)
        return value;
    QStringList texts;
    for (const Choice& choice : choices) {
        const bool isIndex = editor == Editor::Level && java::parseInt(word);
        const QString& name = choice.word.isEmpty() ? choice.text : choice.word;
        if (!isIndex && name.compare(word, Qt::CaseInsensitive) == 0)
            return choice.value;
        texts.append(name);
    }
    if (editor == Editor::Flag) {
        if (word.toLower() != "true"_L1 && word.toLower() != "false"_L1)
            return fail(Tr::tr("The value must be true or false, not \"%1\".").arg(value));
        return word.toLower();
    }
    if (editor == Editor::Angle) {
        const std::optional<double> degrees = java::parseDouble(word);
        if (!degrees || !std::isfinite(*degrees))
            return fail(Tr::tr("\"%1\" is not an angle in degrees.").arg(value));
        // VASSAL keeps it between -360 and 0, and makes its properties from the size alone.
        const double turned = std::fmod(*degrees, 360);
        return java::toString(turned > 0 ? turned - 360 : turned);
    }
    if (editor == Editor::Number
        || ((editor == Editor::Level || editor == Editor::Facing) && java::parseInt(word)))
        return acceptNumber(*this, word);
    if (!choices.isEmpty())
        return fail(Tr::tr("\"%1\" is none of: %2.").arg(value, texts.join(", "_L1))
                    + didYouMean(word, texts));
    return value;
}

QString EditableField::plainName(const Piece& piece) const
{
    return name.isEmpty() ? QString::fromUtf8(piece.trait(trait).kind().title) : name;
}

QList<EditableField> editableFields(const GameView& view, const Entity& piece)
{
    const Entity* container = view.entities().containerOf(piece);
    const bool isStandIn =
        (container != nullptr && container->isFaceDown) || !view.entities().placeOf(piece).map;
    if (!piece.isPiece() || (isStandIn && !view.viewer().isReferee))
        return {};
    // A masked piece ends with its mask and a blank, and its layers that follow show made-up levels.
    const bool isMasked = piece.piece.isMasked;
    QList<EditableField> fields;
    for (qsizetype i = 0; i < piece.piece.traitCount() - (isMasked ? 2 : 0); ++i) {
        if (const auto* layer = piece.piece.trait(i).as<Layer>(); !isMasked || !layer || !layer->follows())
            addTraitFields(view, piece.piece, i, fields);
    }
    return fields;
}

std::optional<ValueRule> globalRule(const GameView& view, PropertyIndex index)
{
    const GlobalProperty& property = view.module().properties()[index];
    if (property.origin != GlobalProperty::Origin::Declared
        || (property.map && !view.canSee(view.module().map(*property.map))))
        return std::nullopt;
    const PropertyRange& range = property.range;
    switch (range.kind) {
    case PropertyRange::Kind::Text: return ValueRule{};
    case PropertyRange::Kind::Number: return numberRule(range.least, range.most);
    case PropertyRange::Kind::Flag: return ValueRule{Editor::Flag};
    }
    Q_UNREACHABLE();
}

} // namespace hexlens
