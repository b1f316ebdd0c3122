/** The folder that holds the built bundles, where one finds another to fork. Set by the build. */
declare const BUNDLE_FOLDER: string;
