#pragma once

#include "core/piece/trait_type.h"

namespace hexlens {

/// A trait's type fields in one form for each meaning. Each time that VASSAL saves, it fills in defaults,
/// turns old forms into new ones, and numbers its named keys anew.
QStringList settledFields(const TraitType& trait);

/// Tells whether two traits mean the same. It reads each text once, since a game has it thousands of times.
class TraitReadings {
public:
    bool areSame(const TraitType& one, const TraitType& other);

private:
    QStringList fieldsOf(const TraitType& trait);

    QHash<QByteArray, QStringList> m_settled;
};

} // namespace hexlens
