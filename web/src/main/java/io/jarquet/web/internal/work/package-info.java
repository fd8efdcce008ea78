/** Answers the explorer's questions: quick ones in warm sessions, and slow ones as jobs whose results are kept. */
package io.jarquet.web.internal.work;
