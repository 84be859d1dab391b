#include "core/piece/trait_type.h"

namespace hexlens {
namespace {

QString afterPrefix(QByteArrayView text)
{
    return QString::fromUtf8(text.sliced(std::min(TraitType::prefixOf(text).size() + 1, text.size())));
}

const TraitKind::Variant* variantFor(const TraitKind& kind, QByteArrayView text)
{
    return kind.variant && kind.variant->applies({kind.type, afterPrefix(text)}) ? &*kind.variant : nullptr;
}

} // namespace

TraitType::TraitType(std::shared_ptr<const TraitKind> kind, QByteArray text)
    : m_kind(std::move(kind)),
      m_text(std::move(text)),
      m_prefix(QString::fromUtf8(prefixOf(m_text))),
      m_variant(variantFor(*m_kind, m_text)),
      m_fields(m_variant ? m_variant->type : m_kind->type, afterPrefix(m_text)),
      m_behaviour(m_kind->makeBehaviour ? m_kind->makeBehaviour(m_fields)
                                        : std::make_unique<const Behaviour>()),
      m_propertyNames(m_behaviour->propertyNames())
{
    for (const QString& name : std::as_const(m_propertyNames))
        m_propertyBits |= bitOf(name);
    if (m_behaviour->answersAnyName())
        m_propertyBits = ~quint64{0};
}

QByteArrayView TraitType::prefixOf(QByteArrayView text)
{
    return {text.begin(), std::ranges::find(text, ';')};
}

QString TraitType::title() const
{
    return QCoreApplication::translate("hexlens::Trait", m_kind->title);
}

QStringList TraitType::valueNames() const
{
    if (m_kind->valueNames != nullptr)
        return m_kind->valueNames(*this);
    return m_propertyNames.isEmpty() ? QStringList(stateLayout().fields.size()) : m_propertyNames;
}

} // namespace hexlens
