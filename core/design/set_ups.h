#pragma once

#include "core/design/design.h"
#include "core/session/refresh.h"

/// The saved games inside a module.
namespace hexlens {

/// The set-ups and tutorials that have one.
QList<const Element*> savedGamesOf(const Element& root);
QString savedEntryOf(const Element& setUp);
Result<SaveFile> readSetUp(const Assets& assets, const QString& entry);
/// If that is the text which the module came with, the entry gets its old bytes back.
Result<void> writeSetUp(ModuleDraft& draft, const QString& entry, const SaveFile& save,
                        const QByteArray& text);

/// A game's last position, without its players, their private notes and their passwords. Fails if a piece is
/// secret by a password.
Result<QByteArray> setUpFrom(const Game& game);

struct UpdatedSetUps {
    struct One {
        QString name;
        Refresh refresh;
    };

    QList<One> updated{};
    QStringList passedOver{}; ///< logs and damaged saves

    bool hasLoss() const;
};

/// Brings each of the module's own set-ups up to its version, in `draft`.
Result<UpdatedSetUps> updateSetUps(const Module::Pointer& module, ModuleDraft& draft,
                                   const Viewpoint& viewpoint, const RefreshOptions& options,
                                   Audience audience = Audience::AsRead);
/// Whether the edits between the two could leave a set-up out of date.
bool concernsSetUps(const Element& before, const Element& after);

} // namespace hexlens
