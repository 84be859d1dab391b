#include "core/design/parts/definition.h"

#include "core/codec/chain.h"
#include "core/codec/sequence.h"
#include "core/piece/traits/basic.h"
#include "core/piece/traits/data.h"
#include "core/queries/inspection.h"

namespace hexlens {
namespace {

QString joinedFields(const QStringList& values, const Layout& layout)
{
    return layout.delimiter == Layout::undivided ? values.value(0) : joinSequence(values, layout.delimiter);
}

QList<QByteArray> partsOf(const QList<DefinedTrait>& traits, QString DefinedTrait::* half)
{
    QList<QByteArray> parts;
    for (const DefinedTrait& trait : traits)
        parts.append((trait.*half).toUtf8());
    return parts;
}

} // namespace

TraitType::Pointer DefinedTrait::parsed() const
{
    static const TraitRegistry registry;
    return registry.parse(type.toUtf8());
}

void DefinedTrait::setTypeValues(const QStringList& values)
{
    type = prefix() + u';' + joinedFields(values, parsed()->fields().layout());
}

void DefinedTrait::setStateValues(const QStringList& values)
{
    state = joinedFields(values, parsed()->stateLayout());
}

void DefinedTrait::setTypeValue(const FieldSpec& field, const QString& value)
{
    const TraitType::Pointer trait = parsed();
    QStringList values = trait->fields().values();
    while (values.size() <= field.index)
        values.append(trait->fields().layout().describe(values.size(), {}).value);
    values[field.index] = value;
    setTypeValues(values);
}

QString DefinedTrait::name() const
{
    const TraitType::Pointer trait = parsed();
    if (trait->is(field::marker))
        return trait->fields().values().join(", "_L1);
    const QList<Field> fields = trait->fields().described();
    for (const QLatin1StringView telling :
         {"name"_L1, "description"_L1, "menu"_L1, "upMenu"_L1, "key"_L1, "keys"_L1, "text"_L1}) {
        const auto field = std::ranges::find(fields, telling, &Field::name);
        if (field != fields.end() && !field->value.isEmpty())
            return fieldText(*field);
    }
    return trait->isKnown() ? QString() : prefix();
}

QString DefinedTrait::label() const
{
    const QString told = name();
    return told.isEmpty() ? parsed()->title() : u"%1: %2"_s.arg(parsed()->title(), told);
}

Result<Definition> Definition::parse(const QString& text)
{
    Definition definition;
    definition.m_text = text;
    definition.m_command = splitSequence(text, '/');
    if (definition.m_command.size() < 4)
        return fail(Tr::tr("its definition is not a piece"));
    const Slice typeChain(definition.m_command[2].toUtf8());
    const QList<Slice> types = splitTypeChain(typeChain);
    const QList<Slice> states = splitStateChain(Slice(definition.m_command[3].toUtf8()), types.size());
    for (qsizetype i = 0; i < types.size(); ++i)
        definition.traits.append({types[i].toString(), states.value(i).toString()});
    definition.m_parsed = definition.traits;
    definition.m_isFlat = types.size() > 2 && splitSequence(typeChain, '\t').size() == types.size();
    return definition;
}

Definition Definition::plain(const QString& name, const QString& image)
{
    Definition definition;
    definition.traits = {{joinSequence(QStringList{u"piece"_s, {}, {}, image, name}, ';'), u"null;0;0;;0"_s}};
    return definition;
}

QString Definition::text() const
{
    if (traits == m_parsed)
        return m_text;
    QStringList command = m_command;
    for (const auto& [index, half] : {std::pair(2, &DefinedTrait::type), {3, &DefinedTrait::state}}) {
        if (!std::ranges::equal(traits, m_parsed, {}, half, half))
            command[index] = QString::fromUtf8(
                joinChain(partsOf(traits, half), m_isFlat ? ChainForm::Flat : ChainForm::Nested));
    }
    return joinSequence(command, '/');
}

void Definition::setGpid(const QString& gpid)
{
    if (!basic().parsed()->is(field::basicPiece))
        return;
    basic().setStateValues({u"null"_s, u"0"_s, u"0"_s, gpid, u"0"_s});
}

} // namespace hexlens
