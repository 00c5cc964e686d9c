import { createRoot } from 'react-dom/client';
import { App } from './app.tsx';
import './styles/theme.css';
import './styles/parts.css';

const root = document.getElementById('root');
if (root) createRoot(root).render(<App />);
