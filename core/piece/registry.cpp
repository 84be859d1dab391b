#include "core/piece/registry.h"

#include "core/piece/traits/families.h"

namespace hexlens {
namespace {

/// Its state may well hold a password, so the filter searches it for one.
class UnknownTrait final : public Behaviour {
public:
    explicit UnknownTrait(const Fields& /*type*/) {}

    bool holdsSecrets() const override { return true; }
    QString censored(const QString& state, Censor& censor) const override { return censor.scrubState(state); }
};

struct UnknownFields : Layout {
    RepeatedField value{this, "field", QT_TRANSLATE_NOOP("hexlens::Field", "Field")};
};
constexpr UnknownFields unknownFields;

TraitKind unknownKind()
{
    return {{},
            QT_TRANSLATE_NOOP("hexlens::Trait", "Unknown trait"),
            unknownFields,
            unknownFields,
            behaviourOf<UnknownTrait>};
}

} // namespace

TraitRows builtInTraits()
{
    TraitRows rows;
    for (const auto family :
         {actionTraits, basicTraits, dataTraits, decorationTraits, labelTraits, layerTraits, linkTraits,
          restrictionTraits, rotationTraits, secretTraits, vaslTraits})
        std::ranges::move(family(), std::back_inserter(rows));
    return rows;
}

TraitRegistry::TraitRegistry() : m_unknown(std::make_shared<const TraitKind>(unknownKind()))
{
    for (const TraitKind& row : builtInTraits())
        m_kinds.insert(QByteArrayView(row.prefix.data(), row.prefix.size()),
                       std::make_shared<const TraitKind>(row));
    m_blankPiece = parse("piece;;;;");
}

TraitType::Pointer TraitRegistry::parse(QByteArrayView text) const
{
    return std::make_shared<const TraitType>(m_kinds.value(TraitType::prefixOf(text), m_unknown),
                                             text.toByteArray());
}

TraitType::Pointer TraitPool::intern(QByteArrayView text)
{
    if (const auto known = m_types.constFind(text); known != m_types.cend())
        return *known;
    TraitType::Pointer type = m_registry->parse(text);
    m_types.insert(type->text(), type);
    return type;
}

} // namespace hexlens
