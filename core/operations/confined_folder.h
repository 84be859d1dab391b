#pragma once

#include "core/base/result.h"

namespace hexlens {

/// The one folder that an agent may touch. Every path that it gives, and every folder that is read on
/// its behalf, passes through here. A refusal says nothing of what lies outside, not even whether it exists.
class ConfinedFolder {
public:
    static Result<ConfinedFolder> open(const QString& path);

    const QString& root() const { return m_root; }
    /// The true path of a file or folder inside, which need not exist yet.
    Result<QString> resolve(const QString& name) const;
    /// The same for a file that must exist, and whose true name has one of the suffixes.
    Result<QString> resolveFile(const QString& name, const QStringList& suffixes) const;
    /// The same for a folder that other code will walk: no link anywhere in it may lead outside.
    Result<QString> resolveTree(const QString& name) const;
    /// Paths from the root, in natural order, without hidden files and links.
    QStringList files(const QStringList& suffixes) const;
    /// The text with its paths told from the root.
    QString relative(QString text) const;

private:
    explicit ConfinedFolder(QString root) : m_root(std::move(root)) {}
    bool holds(const QString& path) const;

    QString m_root;
};

} // namespace hexlens
